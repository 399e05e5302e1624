//! The Sudoku page.

mod board;
mod files;
mod panel;
mod state;

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::shell::lasting;
use super::widgets::{Alert, Button};
use crate::rules::sudoku::{Digit, Status};
use state::State;

#[component]
pub fn Sudoku() -> impl IntoView {
    let state = lasting(State::new);
    let keys = window_event_listener(ev::keydown, move |event| press(state, &event));
    let clicks = window_event_listener(ev::pointerdown, move |event| {
        let control =
            event_target::<Element>(&event).closest(".board, .pad, button, label, dialog");
        if control.is_ok_and(|control| control.is_none()) {
            state.selected.set(None);
        }
    });
    on_cleanup(move || {
        keys.remove();
        clicks.remove();
    });
    let status = move || match state.status.get() {
        Status::Normal => ("normal", "Playing"),
        Status::Invalid if state.locked.get() => ("invalid", "Invalid: the givens repeat a digit"),
        Status::Invalid => ("invalid", "Invalid: a digit is repeated"),
        Status::Solved => ("solved", "Solved!"),
    };
    view! {
        <div class="sudoku">
            <div class="standing">
                <p role="status" data-state=move || status().0>{move || status().1}</p>
                <p class="note">{move || state.note.get()}</p>
            </div>
            <board::BoardView />
            <div class="controls">
                <div class="pad">
                    <panel::Panel />
                    <Button label="Erase" icon="erase" disabled=state.locked on_press=move || state.enter(None) />
                </div>
            </div>
            <files::Files />
            <Alert message=state.error />
        </div>
    }
}

fn press(state: State, event: &KeyboardEvent) {
    let in_dialog = document()
        .query_selector("dialog")
        .is_ok_and(|d| d.is_some());
    if in_dialog || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    match event.key().as_str() {
        "ArrowUp" => state.step(-1, 0),
        "ArrowDown" => state.step(1, 0),
        "ArrowLeft" => state.step(0, -1),
        "ArrowRight" => state.step(0, 1),
        "Backspace" | "Delete" => state.enter(None),
        "Escape" => state.selected.set(None),
        key => match key.parse().ok().and_then(Digit::new) {
            Some(digit) => state.enter(Some(digit)),
            None => return,
        },
    }
    event.prevent_default();
}
