//! A row that can be taken out of its list.

use gloo_timers::future::TimeoutFuture;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::ui::widgets::Button;

/// Longer than any double tap. style/sudoku/recent.css fades the row meanwhile.
const LEAVING_MS: u32 = 500;

/// The rows of a list, which holds still while one of them is leaving.
#[derive(Clone, Copy, Default)]
pub struct Rows {
    pub leaving: RwSignal<usize>,
}

impl Rows {
    pub fn are_still(self) -> bool {
        self.leaving.get() == 0
    }
}

/// A row whose last button takes it out of the list. It keeps its place for a moment, so that the
/// second half of a double tap does not land on the next row's.
#[component]
pub fn Row(
    rows: Rows,
    label: String,
    icon: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_leave: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (item, is_leaving) = (NodeRef::<html::Li>::new(), RwSignal::new(false));
    let leave = move || {
        let Some(item) = item.get_untracked().filter(|_| !is_leaving.get_untracked()) else {
            return;
        };
        // On a row, a second Enter does nothing, and Tab goes on to its buttons.
        let next = item
            .next_element_sibling()
            .or(item.previous_element_sibling());
        if let Some(next) = next.or(item.parent_element()) {
            let _ = next.unchecked_ref::<HtmlElement>().focus();
        }
        is_leaving.set(true);
        *rows.leaving.write() += 1;
        on_leave.run(());
        spawn_local(async move {
            TimeoutFuture::new(LEAVING_MS).await;
            rows.leaving.try_update(|leaving| *leaving -= 1);
            // It is still there if the database has refused, or if that has been undone.
            TimeoutFuture::new(LEAVING_MS).await;
            is_leaving.try_set(false);
        });
    };
    view! {
        <li node_ref=item tabindex="-1" inert=is_leaving>
            {children()}
            <Button label icon class on_press=leave />
        </li>
    }
}
