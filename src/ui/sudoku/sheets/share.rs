//! Every way out for a board but "Save puzzle".

use leptos::prelude::*;

use crate::browser::location;
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::game::puzzle_link;
use crate::ui::sudoku::state::{State, use_state};
use crate::ui::widgets::Button;

/// A button's label, its icon, and what it does.
type Way = (&'static str, &'static str, fn(State));

const WAYS: [Way; 8] = [
    ("Copy puzzle link", "share", |state| {
        copy_link(state, &puzzle_link(&puzzle(state)));
    }),
    ("Copy progress link", "share", |state| {
        copy_link(state, &state.snapshot().to_link());
    }),
    ("Copy as a line", "copy", |state| {
        state.notices.copy(&state.digits.get().to_string());
    }),
    ("Save game", "save", |state| state.save_game()),
    ("Export .sdk", "save", |state| state.export_sdk()),
    ("Export .ss", "save", |state| state.export_ss()),
    ("Print puzzle", "print", |state| print(state.has_givens())),
    ("Print with progress", "print", |_| print(false)),
];

#[component]
pub fn Share() -> impl IntoView {
    let state = use_state();
    let button = |(label, icon, go): Way| {
        let press = move || {
            state.sheet.set(None);
            go(state);
        };
        view! { <Button label icon on_press=press /> }
    };
    view! {
        <div class="pairs">{WAYS.into_iter().map(button).collect_view()}</div>
        <p class="note">
            "A saved game and a progress link keep your entries, marks, colours, bookmark and time."
        </p>
    }
}

/// The givens, or the typed digits of a puzzle that has not been started.
fn puzzle(state: State) -> Grid {
    if state.has_givens() {
        state.givens.get()
    } else {
        state.digits.get()
    }
}

fn copy_link(state: State, payload: &str) {
    state
        .notices
        .copy(&location::link(&format!("sudoku/{payload}")));
}

/// The print style sheet hides the progress while the root says so.
fn print(givens_only: bool) {
    let mark = |on| {
        if let Some(root) = document().document_element() {
            let _ = root.toggle_attribute_with_force("data-givens-only", on);
        }
    };
    mark(givens_only);
    window().set_onafterprint(Some(
        &wasm_bindgen::closure::Closure::once_into_js(move || {
            mark(false);
            window().set_onafterprint(None);
        })
        .into(),
    ));
    request_animation_frame(|| drop(window().print()));
}
