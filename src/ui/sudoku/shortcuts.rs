//! The keys.

use leptos::ev::{self, KeyboardEvent};

use super::commands::{Command, Commands, HouseKind};
use super::state::{DialogKind, Mode, Selection, SelectionState, Setting, Settings};
use crate::rules::sudoku::Digit;
use crate::ui::events::{TAKES_TEXT, is_within, on_window};

/// Where two commands share a key, only one of them is possible at a time.
pub const SHORTCUTS: &[(&str, Command)] = &[
    ("D", Command::Choose(Mode::Digit)),
    ("O", Command::Choose(Mode::Corner)),
    ("M", Command::Choose(Mode::Centre)),
    ("K", Command::Choose(Mode::Colour)),
    ("T", Command::Choose(Mode::Tint)),
    ("Backspace", Command::Erase),
    ("Delete", Command::Erase),
    ("F", Command::FillMarks),
    ("U", Command::Undo),
    ("Ctrl+Z", Command::Undo),
    ("Shift+U", Command::Redo),
    ("Ctrl+Y", Command::Redo),
    ("Ctrl+Shift+Z", Command::Redo),
    ("Shift+A", Command::SelectAll),
    ("R", Command::ReadOut(HouseKind::Row)),
    ("C", Command::ReadOut(HouseKind::Column)),
    ("B", Command::ReadOut(HouseKind::Block)),
    ("H", Command::Hint),
    ("V", Command::Check),
    ("W", Command::Rewind),
    ("Shift+H", Command::RevealSquare),
    ("Shift+V", Command::RevealSolution),
    ("J", Command::SetBookmark),
    ("Shift+J", Command::ToBookmark),
    ("Shift+R", Command::Restart),
    ("P", Command::Pause),
    ("P", Command::Resume),
    ("Shift+T", Command::Flip(Setting::ShowTimer)),
    ("Shift+F", Command::Flip(Setting::DigitFirst)),
    ("Shift+N", Command::New),
    ("Shift+D", Command::Daily),
    ("Shift+B", Command::Blank),
    ("Shift+E", Command::Start),
    ("Shift+E", Command::Edit),
    ("Shift+O", Command::Load),
    ("S", Command::Save),
    ("Shift+S", Command::SaveGame),
    ("Shift+C", Command::Open(DialogKind::Share)),
    ("Shift+P", Command::Open(DialogKind::Paste)),
    ("G", Command::Open(DialogKind::Recent)),
    ("Shift+G", Command::Open(DialogKind::Statistics)),
    ("I", Command::Open(DialogKind::Rating)),
    ("L", Command::Open(DialogKind::Lessons)),
    ("Shift+I", Command::Open(DialogKind::Settings)),
    ("?", Command::Open(DialogKind::Keyboard)),
];

pub fn listen(commands: Commands, selection: SelectionState, settings: Settings) {
    on_window(ev::keydown, move |event| {
        if event.alt_key() || is_within(&event, TAKES_TEXT) {
            return;
        }
        let on_board = is_within(&event, ".board");
        let command = match event.key().as_str() {
            "Escape" => return commands.run(Command::Deselect),
            "Enter" | " " if on_board => Some(Command::Stamp(selection.get().cursor)),
            _ => digit(&event).or_else(|| shortcut(&event, commands, settings)),
        };
        if let Some(command) = command {
            commands.run(command);
            event.prevent_default();
        } else if !is_within(&event, ".collection, .card") {
            // Those scroll by the arrow keys.
            move_selection(&event, selection);
        }
    });
}

fn has_control(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key()
}

fn digit(event: &KeyboardEvent) -> Option<Command> {
    let read = |text: &str| text.parse().ok().and_then(Digit::new);
    let code = event.code();
    let typed = read(&event.key());
    let on_pad = code.strip_prefix("Numpad").and_then(read);
    let in_row = code.strip_prefix("Digit").and_then(read);
    // Ctrl with a digit is the browser's, for its tabs.
    let digit = typed
        .or(on_pad)
        .or(in_row)
        .filter(|_| !has_control(event))?;
    let shifted = if on_pad.is_some() {
        // Windows hides Shift from the number pad, and sends the key's other meaning instead.
        event.shift_key() || typed.is_none() && event.get_modifier_state("NumLock")
    } else {
        // Where Shift is what makes the key a digit, it means nothing more.
        event.shift_key() && typed.is_none()
    };
    Some(Command::Write(digit, shifted.then_some(Mode::Corner)))
}

/// Moves or extends the selection, if the key is one for that.
pub fn move_selection(event: &KeyboardEvent, selection: SelectionState) {
    let on_board = is_within(event, ".board");
    let (down, right) = match event.key().as_str() {
        // Command with an arrow goes back or forward.
        _ if event.meta_key() => return,
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        "Home" if on_board => (0, -8),
        "End" if on_board => (0, 8),
        "PageUp" if on_board && !event.ctrl_key() => (-8, 0),
        "PageDown" if on_board && !event.ctrl_key() => (8, 0),
        _ => return,
    };
    event.prevent_default();
    let extend = event.shift_key() || event.ctrl_key();
    selection.change(|now| {
        let next = now.neighbour(down, right);
        if extend {
            now.with(next)
        } else {
            Selection::only(next)
        }
    });
}

fn shortcut(event: &KeyboardEvent, commands: Commands, settings: Settings) -> Option<Command> {
    let mut key = event.key();
    let is_letter = matches!(key.as_bytes(), [byte] if byte.is_ascii_alphabetic());
    if is_letter {
        if !has_control(event) && !settings.is_on(Setting::LetterKeys) {
            return None;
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
    let is_meant = |&&(keys, command): &&(&str, Command)| keys == chord && commands.allows(command);
    SHORTCUTS.iter().find(is_meant).map(|&(_, command)| command)
}
