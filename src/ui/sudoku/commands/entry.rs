//! Writing in squares.

use leptos::prelude::*;

use crate::rules::sudoku::game::Layer;
use crate::rules::sudoku::{Cell, Cells, Digit, HouseKind};
use crate::ui::sudoku::speech::{Conflict, Contents, colour_name};
use crate::ui::sudoku::state::{Mode, Pick, Selection, Setting, SudokuState, colours};
use crate::ui::words::{Translate, t};
use crate::words::{Value, commas, msg};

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
        notices.say(&colour_name(input.brush.get()).text());
    }
    input.mode.set(mode);
}

/// Whether the pad picks what a tap on a square writes. Typing in rows takes precedence.
pub fn is_digit_first(state: &SudokuState) -> bool {
    state.settings.is_on(Setting::DigitFirst) && !state.set_up.is_typing_rows()
}

/// With no square selected, it only highlights the digit. In digit-first entry the selected square
/// is just the last one tapped, so the digit is picked, as on the pad.
pub fn write_in_selection(state: &SudokuState, digit: Digit, mode: Option<Mode>) {
    let cells = state.selection.get().cells;
    if cells.is_empty() || is_digit_first(state) && cells.len() == 1 && mode.is_none() {
        state.input.toggle_pick(Pick::Digit(digit));
    } else {
        write(state, cells, digit, mode.unwrap_or(state.input.mode.get()));
    }
}

/// In digit-first entry, writes the picked digit in a square or takes it out again, or erases.
pub fn stamp(state: &SudokuState, cell: Cell) {
    let SudokuState { game, input, .. } = *state;
    let square = Cells::of(cell);
    match (
        input.picked().filter(|_| is_digit_first(state)),
        input.mode.get(),
    ) {
        (None, _) => {}
        (Some(Pick::Eraser), _) => erase(state, square),
        (Some(Pick::Digit(digit)), Mode::Digit) if game.board.read()[cell].digit == Some(digit) => {
            game.update(|game| game.toggle(square, Layer::Digit, digit));
        }
        (Some(Pick::Digit(digit)), mode) => write(state, square, digit, mode),
    }
}

/// With nothing picked, the player has selected squares for their own sake, so those are erased.
pub fn pick_eraser(state: &SudokuState) {
    if state.input.picked().is_none() {
        erase(state, state.selection.get().cells);
    }
    state.input.toggle_pick(Pick::Eraser);
}

fn write(state: &SudokuState, cells: Cells, digit: Digit, mode: Mode) {
    if mode == Mode::Colour && !colours().contains(digit) {
        return;
    }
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

pub fn erase(state: &SudokuState, cells: Cells) {
    let layer = state.input.layer(state.input.mode.get());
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
        let is_wrong = marked_wrong(state).contains(cell);
        let digits = state.game.digits.read();
        let contents = Contents {
            square: state.game.board.read()[cell],
            conflict: digits
                .conflicts()
                .contains(cell)
                .then(|| Conflict::at(&digits, cell)),
            is_wrong,
            is_doubtful: false,
        };
        state.notices.say(&contents.description().text());
    }
}

pub fn read_out(state: &SudokuState, kind: HouseKind) {
    let (cursor, board) = (state.selection.get().cursor, state.game.board.read());
    let layout = board.layout();
    let of_kind = layout
        .houses_of(cursor)
        .iter()
        .find(|house| house.kind() == kind);
    if let Some(house) = of_kind.copied().or(layout.region_of(cursor)) {
        let word = |cell| {
            board[cell]
                .digit
                .map_or(msg!(board_blank).into(), Value::from)
        };
        let digits = commas(layout.cells_of(house).iter().map(word));
        state.notices.toast(&t!(board_house_digits, house, digits));
    }
}

/// While a puzzle is typed in rows, writes a digit and moves on.
pub fn write_in_row(state: &SudokuState, digit: Digit) {
    let cell = Cells::of(state.selection.get().cursor);
    state.game.update(|game| game.place(cell, digit, false));
    skip(state);
}

/// Moves to the next square in reading order. The last square keeps the selection.
pub fn skip(state: &SudokuState) {
    let (cursor, layout) = (state.selection.get().cursor, state.selection.layout());
    let next = layout.cell_at(layout.index_of(cursor) + 1);
    state
        .selection
        .change(|_| Selection::only(next.unwrap_or(cursor)));
}

/// Takes back what was typed last, as in a text.
pub fn step_back(state: &SudokuState) {
    let (cursor, layout) = (state.selection.get().cursor, state.selection.layout());
    let index = layout.index_of(cursor);
    let is_filled_end =
        index + 1 == layout.cell_count() && state.game.board.read()[cursor].digit.is_some();
    let before = index.checked_sub(1).filter(|_| !is_filled_end);
    let cell = before
        .and_then(|index| layout.cell_at(index))
        .unwrap_or(cursor);
    state.selection.change(|_| Selection::only(cell));
    state
        .game
        .update(|game| game.erase(Cells::of(cell), Layer::Digit));
}
