//! The keys.

use leptos::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

use super::actions::Action;
use super::entry::Mode;
use super::selection::Selection;
use super::settings::Setting;
use super::sheets::Sheet;
use super::state::State;
use crate::rules::sudoku::Digit;

/// Where two actions share a key, only one of them is possible at a time.
pub const SHORTCUTS: &[(&str, Action)] = &[
    ("D", Action::Choose(Mode::Digit)),
    ("O", Action::Choose(Mode::Corner)),
    ("M", Action::Choose(Mode::Centre)),
    ("K", Action::Choose(Mode::Colour)),
    ("T", Action::Choose(Mode::Tint)),
    ("Backspace", Action::Erase),
    ("Delete", Action::Erase),
    ("F", Action::FillMarks),
    ("U", Action::Undo),
    ("Ctrl+Z", Action::Undo),
    ("Shift+U", Action::Redo),
    ("Ctrl+Y", Action::Redo),
    ("Ctrl+Shift+Z", Action::Redo),
    ("Shift+A", Action::SelectAll),
    ("R", Action::ReadOut(0)),
    ("C", Action::ReadOut(1)),
    ("B", Action::ReadOut(2)),
    ("H", Action::Hint),
    ("V", Action::Check),
    ("W", Action::Rewind),
    ("Shift+H", Action::RevealSquare),
    ("Shift+V", Action::RevealAll),
    ("J", Action::SetBookmark),
    ("Shift+J", Action::ToBookmark),
    ("Shift+R", Action::Restart),
    ("P", Action::Pause),
    ("P", Action::Resume),
    ("Shift+T", Action::Flip(Setting::ShowTimer)),
    ("Shift+F", Action::Flip(Setting::DigitFirst)),
    ("Shift+N", Action::New),
    ("Shift+D", Action::Daily),
    ("Shift+B", Action::Blank),
    ("Shift+E", Action::Start),
    ("Shift+E", Action::Edit),
    ("Shift+O", Action::Load),
    ("S", Action::Save),
    ("Shift+S", Action::SaveGame),
    ("Shift+C", Action::Open(Sheet::Share)),
    ("Shift+P", Action::Open(Sheet::Paste)),
    ("G", Action::Open(Sheet::Recent)),
    ("Shift+G", Action::Open(Sheet::Records)),
    ("I", Action::Open(Sheet::Rating)),
    ("L", Action::Open(Sheet::Lessons)),
    ("Shift+I", Action::Open(Sheet::Settings)),
    ("?", Action::Open(Sheet::Keys)),
];

/// Whether the event's target is, or is inside, something that the selector matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| wasm_bindgen::JsCast::dyn_into::<Element>(target).ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}

/// Things that take keys and pasted text for themselves.
pub const TAKES_TEXT: &str = "dialog, select, textarea, input:not([type=file])";

pub fn press(state: State, event: &KeyboardEvent) {
    if event.alt_key() || is_within(event, TAKES_TEXT) {
        return;
    }
    if digit(state, event) || movement(state, event) || shortcut(state, event) {
        event.prevent_default();
    }
}

fn has_control(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key()
}

fn digit(state: State, event: &KeyboardEvent) -> bool {
    let read = |text: &str| text.parse().ok().and_then(Digit::new);
    let code = event.code();
    let typed = read(&event.key());
    let on_pad = code.strip_prefix("Numpad").and_then(read);
    let in_row = code.strip_prefix("Digit").and_then(read);
    // Ctrl with a digit is the browser's, for its tabs.
    let Some(digit) = typed.or(on_pad).or(in_row).filter(|_| !has_control(event)) else {
        return false;
    };
    let shifted = if on_pad.is_some() {
        // Windows hides Shift from the number pad, and sends the key's other meaning instead.
        event.shift_key() || typed.is_none() && event.get_modifier_state("NumLock")
    } else {
        // Where Shift is what makes the key a digit, it means nothing more.
        event.shift_key() && typed.is_none()
    };
    state.enter(
        digit,
        if shifted {
            Mode::Corner
        } else {
            state.mode.get()
        },
    );
    true
}

fn movement(state: State, event: &KeyboardEvent) -> bool {
    let on_board = is_within(event, ".board");
    let (down, right) = match event.key().as_str() {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        "Home" if on_board => (0, -8),
        "End" if on_board => (0, 8),
        "PageUp" if on_board && !has_control(event) => (-8, 0),
        "PageDown" if on_board && !has_control(event) => (8, 0),
        "Enter" | " " if on_board => {
            state.stamp(state.selection.get().cursor);
            return true;
        }
        "Escape" => {
            state.select(&Selection::cleared);
            state.armed.set(None);
            state.coach.close();
            return false;
        }
        _ => return false,
    };
    // Command with an arrow goes back or forward, and some lists scroll by arrows.
    if event.meta_key() || !state.is_open() || is_within(event, ".collection, .card") {
        return false;
    }
    let extend = event.shift_key() || event.ctrl_key();
    state.select(&|now| {
        let next = now.neighbour(down, right);
        if extend {
            now.with(next)
        } else {
            Selection::only(next)
        }
    });
    true
}

fn shortcut(state: State, event: &KeyboardEvent) -> bool {
    let mut key = event.key();
    let is_letter = matches!(key.as_bytes(), [byte] if byte.is_ascii_alphabetic());
    if is_letter {
        if !has_control(event) && !state.setting(Setting::LetterKeys) {
            return false;
        }
        key.make_ascii_uppercase();
    }
    let control = if has_control(event) { "Ctrl+" } else { "" };
    let shift = if is_letter && event.shift_key() {
        "Shift+"
    } else {
        ""
    };
    let chord = [control, shift, &key].concat();
    let found = SHORTCUTS
        .iter()
        .find(|&&(keys, action)| keys == chord && state.allows(action));
    found.map(|&(_, action)| state.act(action)).is_some()
}
