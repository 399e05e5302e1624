//! The list of the puzzles in a file, and the way to the next of them.

use leptos::either::Either;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::collection_row::CollectionRow;
use crate::rules::numerals::number;
use crate::rules::sudoku::game::Game;
use crate::rules::sudoku::snapshot::PUZZLES_A_PAGE;
use crate::storage::KeptCollection;
use crate::ui::effects::effect;
use crate::ui::notices::Notices;
use crate::ui::sudoku::state::{CollectionState, GameState};
use crate::ui::widgets::{Button, Dialog, Switch};
use crate::ui::words::t;

#[component]
pub fn CollectionList() -> impl IntoView {
    let collection: CollectionState = expect_context();
    let game: GameState = expect_context();
    // The panel is small on a phone, so the same list can open in a dialog.
    let enlarged = RwSignal::new(false);
    let shrink = move || enlarged.set(false);
    game.on_open(shrink);
    move || {
        let kept = collection.shown()?;
        Some(if enlarged.get() {
            Either::Left(view! {
                <Dialog title=t!(collection_title) on_close=shrink>
                    <Pages kept />
                </Dialog>
            })
        } else {
            Either::Right(view! {
                <Pages kept>
                    <Button
                        label=t!(collection_enlarge)
                        icon="enlarge"
                        class="bare"
                        on_press=move || enlarged.set(true)
                    />
                </Pages>
            })
        })
    }
}

/// The children stand beside the heading.
#[component]
fn Pages(kept: KeptCollection, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let collection: CollectionState = expect_context();
    let game: GameState = expect_context();
    let (id, len, pages) = (kept.id, kept.len, kept.pages());
    let order = Memo::new(move |_| collection.order());
    let page_of = move |index: usize| {
        let place = order
            .read_untracked()
            .iter()
            .position(|&other| other == index);
        place.unwrap_or(0) / PUZZLES_A_PAGE
    };

    let page = RwSignal::new(0);
    // The puzzle that the list keeps in view: the one on the board, or a number that was typed.
    let sought = RwSignal::new(None);
    let seek = move |index: usize| {
        page.set(page_of(index));
        sought.set(Some(index));
    };
    let origin = Memo::new(move |_| game.with(Game::origin));
    effect(move || {
        if let Some((from, index)) = origin.get().place()
            && from == id
        {
            seek(index);
        }
    });

    let indices = Memo::new(move |_| {
        let order = order.read();
        order
            .chunks(PUZZLES_A_PAGE)
            .nth(page.get())
            .unwrap_or_default()
            .to_vec()
    });
    let puzzles = LocalResource::new(move || collection.puzzles(indices.get()));
    effect(move || {
        let wanted = if collection.by_rating.get() {
            0..pages
        } else {
            page.get()..page.get() + 1
        };
        collection.rate(wanted);
    });

    let typed = move |event: &ev::Event| {
        let text = Some(event_target_value(event)).filter(|text| !text.trim().is_empty())?;
        Some(number(&text)?.clamp(1, len) - 1)
    };
    let open_typed = move |event: ev::KeyboardEvent| {
        if let Some(index) = typed(&event).filter(|_| event.key() == "Enter") {
            event.prevent_default();
            spawn_local(collection.pick(index));
        }
    };
    let sort = move |by_rating: bool| {
        collection.by_rating.set(by_rating);
        sought.set(None);
        page.set(0);
    };
    let title = kept.name();
    let about = move || match collection.ratings().read().len() {
        rated if rated < len && collection.by_rating.get() => {
            t!(
                collection_being_rated,
                rated,
                count = len,
                title = title.clone()
            )
        }
        _ => t!(collection_about, count = len, title = title.clone()),
    };
    let turn = move |label: String, icon, end: usize, by: isize| {
        let press = move || page.update(|page| *page = page.saturating_add_signed(by));
        let disabled = Signal::derive(move || page.get() == end);
        (pages > 1).then(|| view! { <Button label icon class="bare" disabled on_press=press /> })
    };
    view! {
        <div class="collection">
            <div class="heading">
                <p class="note">{about}</p>
                {children.map(|children| children())}
            </div>
            <Show when=move || puzzles.read().is_some()>
                <ul aria-label=t!(collection_list)>
                    <For
                        each=move || puzzles.get().unwrap_or_default()
                        key=|row| row.0
                        let((index, puzzle))
                    >
                        <CollectionRow id index puzzle sought=sought.read_only() />
                    </For>
                </ul>
            </Show>
            <div class="pager">
                {turn(t!(collection_earlier), "earlier", 0, -1)}
                <input
                    type="text"
                    inputmode="numeric"
                    enterkeyhint="go"
                    aria-label=t!(collection_go_to)
                    placeholder=t!(collection_go_to)
                    on:input=move |event| typed(&event).into_iter().for_each(seek)
                    on:keydown=open_typed
                /> {turn(t!(collection_later), "later", pages - 1, 1)}
            </div>
            <Switch label=t!(collection_sort) on=collection.by_rating on_flip=sort />
        </div>
    }
}

/// The way from a solved puzzle of a collection to its next unsolved one.
#[component]
pub fn NextPuzzle() -> impl IntoView {
    let collection: CollectionState = expect_context();
    let game: GameState = expect_context();
    let notices: Notices = expect_context();
    let origin = Memo::new(move |_| game.with(Game::origin));
    move || {
        let (id, index) = origin.get().place()?;
        let next = move || {
            spawn_local(async move {
                if !collection.pick_next(id, index).await {
                    notices.toast(&t!(collection_none_left));
                }
            });
        };
        Some(view! { <Button label=t!(collection_next) class="primary" on_press=next /> })
    }
}
