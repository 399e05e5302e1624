//! Drawing with the keyboard. Any key that is not taken here means what it does in play.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::drafting::Drafting;
use crate::rules::sudoku::editor::{Pen, Takes, Tool};
use crate::ui::events::{TAKES_TEXT, is_within};
use crate::ui::sudoku::shortcuts::keystroke;
use crate::ui::sudoku::state::SudokuState;
use crate::ui::words::Translate;

/// On the document, which hears of a key before the page's shortcuts on the window do.
pub fn listen(drafting: Drafting, state: SudokuState) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let is_free = || !state.menu.is_open() && !is_within(event, TAKES_TEXT);
        if untrack(|| is_free() && take(event.unchecked_ref(), drafting, &state)) {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    StoredValue::new_local(listener);
}

/// Whether the key was the editor's.
fn take(event: &KeyboardEvent, drafting: Drafting, state: &SudokuState) -> bool {
    let (key, tool, layout) = (keystroke(event), drafting.tool.get(), drafting.layout());
    let (selection, is_on_square) = (state.selection.get(), is_within(event, "[role=gridcell]"));
    let step = match key.key.as_str() {
        "ArrowUp" => Some((-1, 0)),
        "ArrowDown" => Some((1, 0)),
        "ArrowLeft" => Some((0, -1)),
        "ArrowRight" => Some((0, 1)),
        _ => None,
    };
    let value = match tool.takes() {
        Takes::Digits => key.digit_on(&layout).map(|(digit, _)| digit.get()),
        _ if key.plain_key() == "0" || key.code == "Digit0" => Some(0),
        _ => key.digit().map(|(digit, _)| digit.get()),
    };
    match (key.plain_key(), step, value) {
        (bracket @ ("[" | "]"), ..) if !event.meta_key() => {
            let next = tool.neighbour(bracket == "]");
            drafting.take(next);
            state.notices.say(&next.label().text());
        }
        _ if tool == Tool::Givens || key.control || event.alt_key() => return false,
        (_, Some((down, right)), _) if key.shift => {
            let to = selection.neighbour(&layout, down, right);
            drafting.pen.write().extend(&layout, selection.cursor, to);
            state.selection.select_and_focus(to);
        }
        (_, Some(_), _) | ("Home" | "End" | "PageUp" | "PageDown", ..) => {
            drafting.pen.write().move_on();
            return false;
        }
        (" ", ..) if is_on_square => {
            drafting.pen.write().pick(&layout, selection.cursor);
            drafting.say_stroke();
        }
        ("Enter", ..) if is_on_square => drafting.draw(Pen::finish),
        ("Escape", ..) if *drafting.pen.read() != Pen::new(tool) => drafting.take(tool),
        ("Backspace", ..) => drafting.draw(Pen::backspace),
        ("Delete", ..) => drafting.draw(Pen::erase),
        (_, _, Some(value)) => {
            drafting.draw(|pen, layout, cursor| pen.type_in(layout, cursor, value));
        }
        _ => return false,
    }
    true
}
