//! Writing in squares.

use leptos::prelude::*;

use super::command::HouseKind;
use crate::rules::sudoku::game::Layer;
use crate::rules::sudoku::{Cell, Cells, Digit};
use crate::ui::sudoku::speech::{colour_name, describe, repeats};
use crate::ui::sudoku::state::{Mode, Setting, SudokuState};

/// Choosing Tint a second time takes the next colour.
pub fn choose(
    &SudokuState {
        input,
        settings,
        notices,
        ..
    }: &SudokuState,
    mode: Mode,
) {
    if mode.is_for_experts() {
        settings.set(Setting::ExpertTools, true);
    }
    if mode == Mode::Tint && input.mode.get() == mode {
        input.next_brush();
        notices.say(colour_name(input.brush.get()));
    }
    input.mode.set(mode);
}

/// With no square selected, it only highlights the digit.
pub fn write_in_selection(state: &SudokuState, digit: Digit, mode: Option<Mode>) {
    match state.selection.get().cells {
        Cells::NONE => state.input.toggle_armed(digit),
        cells => write(state, cells, digit, mode.unwrap_or(state.input.mode.get())),
    }
}

/// In digit-first entry, writes the chosen digit in a square, or takes it out again.
pub fn stamp(state: &SudokuState, cell: Cell) {
    let SudokuState {
        game,
        input,
        settings,
        ..
    } = *state;
    let Some(digit) = input
        .armed()
        .filter(|_| settings.is_on(Setting::DigitFirst))
    else {
        return;
    };
    match input.mode.get() {
        Mode::Digit if game.digits.read()[cell] == Some(digit) => {
            game.update(|game| game.toggle(Cells::of(cell), Layer::Digit, digit));
        }
        mode => write(state, Cells::of(cell), digit, mode),
    }
}

fn write(state: &SudokuState, cells: Cells, digit: Digit, mode: Mode) {
    let (layer, tidy) = (
        state.input.layer(mode),
        state.settings.is_on(Setting::TidyMarks),
    );
    state.game.update(|game| match layer {
        Layer::Digit => game.place(cells, digit, tidy),
        layer => game.toggle(cells, layer, digit),
    });
    if mode == Mode::Colour {
        state.input.brush.set(digit);
    }
    say_focus(state);
}

pub fn erase(state: &SudokuState) {
    let (cells, layer) = (
        state.selection.get().cells,
        state.input.layer(state.input.mode.get()),
    );
    state.game.update(|game| game.erase(cells, layer));
    say_focus(state);
}

/// The entries that a check has found wrong, or all wrong ones if they are marked at once.
pub fn marked_wrong(state: &SudokuState) -> Cells {
    if state.settings.is_on(Setting::MarkWrong) {
        state.grading.mistakes()
    } else {
        state.coach.wrong()
    }
}

/// Screen readers do not notice by themselves that the focused square has changed.
pub fn say_focus(state: &SudokuState) {
    if let Some(cell) = state.selection.focus() {
        let board = state.game.board.read();
        let repeats = repeats(&board.digits(), cell);
        let wrong = marked_wrong(state).contains(cell);
        state.notices.say(&describe(&board[cell], repeats, wrong));
    }
}

pub fn read_out(state: &SudokuState, kind: HouseKind) {
    let house = state.selection.get().cursor.houses()[kind as usize];
    let digits = state.game.digits.get();
    let word = |cell| digits[cell].map_or("blank".into(), |digit: Digit| digit.to_string());
    let words: Vec<String> = house.cells().iter().map(word).collect();
    state
        .notices
        .toast(&format!("In {house}: {}.", words.join(", ")));
}
