//! Words that are turned a page at a time. The browser breaks them into columns as large as the
//! room that is left, of which one is in view: see style/sudoku/hint.css.

use leptos::prelude::*;
use leptos::{ev, html};

use crate::browser::frame::on_next_frame;
use crate::ui::events::{closest, on_window};
use crate::ui::sudoku::spotlight::Spotlight;
use crate::ui::widgets::Button;
use crate::ui::words::t;

/// Between two columns, in pixels.
const GAP: i32 = 24;

#[derive(Clone, Copy, Default)]
pub struct Pages {
    columns: NodeRef<html::Div>,
    /// From 0.
    current: RwSignal<usize>,
    /// The number of the last.
    last: RwSignal<usize>,
}

impl Pages {
    /// Call it when the words have changed.
    pub fn restart(self) {
        self.current.set(0);
        on_next_frame(move || _ = self.count());
    }

    fn count(self) -> Option<()> {
        let columns = self.columns.try_get_untracked()??;
        // A card that waits behind the keys has no size.
        if columns.client_width() > 0 {
            self.last.set(self.at(columns.scroll_width())?);
            let current = self.current.get_untracked();
            self.current.set(current.min(self.last.get_untracked()));
        }
        Some(())
    }

    /// The page that lies so many pixels from the start.
    fn at(self, distance: i32) -> Option<usize> {
        let width = self.columns.get_untracked()?.client_width() + GAP;
        usize::try_from(distance / width).ok()
    }

    fn follow_focus(self, arrival: &ev::FocusEvent) -> Option<()> {
        let start = self.columns.get_untracked()?.get_bounding_client_rect();
        let place = closest(arrival, "*")?.get_bounding_client_rect();
        let page = self.at((place.left() - start.left()) as i32)?;
        self.current.set(page);
        Some(())
    }
}

#[component]
pub fn Paged(pages: Pages, children: Children) -> impl IntoView {
    on_window(ev::resize, move |_| _ = pages.count());
    view! {
        <div class="pages">
            <div
                node_ref=pages.columns
                style=("--between", format!("{GAP}px"))
                style=("--turned", move || pages.current.get().to_string())
                on:focusin=move |arrival| _ = pages.follow_focus(&arrival)
            >
                {children()}
            </div>
        </div>
    }
}

/// Turns through the summary's pages, and then through those of each of a chain's `links`.
#[component]
pub fn Pager(pages: Pages, spotlight: Spotlight, links: Signal<usize>) -> impl IntoView {
    let Pages { current, last, .. } = pages;
    let summary = Memo::new(move |before: Option<&usize>| match spotlight.page() {
        0 => last.get() + 1,
        _ => before.copied().unwrap_or(1),
    });
    let caption = move || {
        let number = match spotlight.page() {
            0 => current.get() + 1,
            link => summary.get() + link,
        };
        t!(coach_page, number, total = summary.get() + links.get())
    };
    let is_first = Signal::derive(move || current.get() + spotlight.page() == 0);
    let is_last =
        Signal::derive(move || current.get() >= last.get() && spotlight.page() >= links.get());
    let back = move || match current.get_untracked() {
        0 => spotlight.turn_to(untrack(|| spotlight.page()) - 1),
        page => current.set(page - 1),
    };
    let on = move || match current.get_untracked() {
        page if page < last.get_untracked() => current.set(page + 1),
        _ => spotlight.turn_to(untrack(|| spotlight.page()) + 1),
    };
    view! {
        <div class="pager" hidden=move || is_first.get() && is_last.get()>
            <Button
                label=t!(step_previous)
                icon="earlier"
                class="bare"
                disabled=is_first
                on_press=back
            />
            <span>{caption}</span>
            <Button label=t!(step_next) icon="later" class="bare" disabled=is_last on_press=on />
        </div>
    }
}
