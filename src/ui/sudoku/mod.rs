//! The Sudoku page.

mod actions;
mod archive;
mod board;
mod card;
mod coach;
mod collection;
mod dealer;
mod drawing;
mod entry;
mod ink;
mod keyboard;
mod loading;
mod look;
mod pad;
mod saving;
mod selection;
mod settings;
mod sheets;
mod solved;
mod standing;
mod state;
mod timer;
mod verdict;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::shell::listen;
use super::stages;
use super::widgets::{Alert, Confirm};
use actions::{Action, ActionButton, buttons};
use entry::Mode;
use selection::Selection;
use sheets::Sheet;
use state::{Signals, use_state};

/// A press on anything else is a press on the background.
const KEEPS_SELECTION: &str = ".stage, .controls, button, label, select, input, dialog";

#[component]
pub fn Sudoku() -> impl IntoView {
    let state = Signals::new();
    provide_context(state);
    timer::run(state);
    loading::accept(state);
    listen(
        "keydown",
        Box::new(move |event| keyboard::press(state, event.unchecked_ref())),
    );
    listen(
        "pointerdown",
        Box::new(move |event| {
            if !keyboard::is_within(&event, KEEPS_SELECTION) {
                state.select(&Selection::cleared);
            }
        }),
    );

    let answer = move |agreed: bool| {
        let replacement = state.pending.write().take();
        if let Some(replace) = replacement.filter(|_| agreed) {
            replace();
        }
    };
    let prompt = move || {
        state.pending.read().is_some().then(|| {
            view! {
                <Confirm
                    title="Replace this board?"
                    text="You have changed it since it was last loaded or downloaded."
                    action="Replace"
                    on_answer=answer
                />
            }
        })
    };
    view! {
        <div class=stages::class("sudoku".into())>
            {stages::at(2, || standing::Standing().into_any())}
            {stages::at(5, || board::BoardView().into_any())}
            {stages::at(3, || Controls().into_any())}
            <collection::CollectionView />
            {stages::at(4, || Shelf().into_any())}
            <Alert message=state.error />
            <sheets::Sheets />
            {prompt}
        </div>
    }
}

/// What a player needs on every move.
#[component]
fn Controls() -> impl IntoView {
    let state = use_state();
    let modes = [
        Mode::Digit,
        Mode::Corner,
        Mode::Centre,
        Mode::Colour,
        Mode::Tint,
    ];
    view! {
        <div class="controls">
            <div class="modes" role="group" aria-label="Write as" data-colour=move || state.brush.get().get()>
                {buttons(&modes.map(Action::Choose), "")}
            </div>
            <pad::Pad />
            {buttons(&[Action::Erase, Action::Undo, Action::Redo, Action::Hint], "")}
            <card::CardView />
        </div>
        <div class="assist">
            {buttons(&[Action::FillMarks, Action::Check, Action::Open(Sheet::Tools)], "")}
        </div>
    }
}

/// Where puzzles come from and go to.
#[component]
fn Shelf() -> impl IntoView {
    let state = use_state();
    let has_givens = Memo::new(move |_| state.has_givens());
    let set_up = move || {
        if has_givens.get() {
            Action::Edit
        } else {
            Action::Start
        }
    };
    let sheets = [
        Sheet::Paste,
        Sheet::Share,
        Sheet::Recent,
        Sheet::Records,
        Sheet::Lessons,
        Sheet::Settings,
        Sheet::Keys,
    ];
    view! {
        <div class="shelf">
            <div class="deal">
                <dealer::LevelChoice />
                <ActionButton action=Action::New class="primary" />
                <ActionButton action=Action::Daily />
            </div>
            <div class="files">
                <loading::Picker />
                {buttons(&[Action::Save, Action::Blank], "")}
                {move || view! { <ActionButton action=set_up() /> }}
            </div>
            <div class="menu">{buttons(&sheets.map(Action::Open), "quiet")}</div>
        </div>
    }
}
