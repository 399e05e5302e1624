//! Typing a puzzle in rows, as it is read.

use leptos::prelude::*;

use crate::rules::sudoku::game::Layer;
use crate::rules::sudoku::{Cell, Cells, Digit};
use crate::ui::sudoku::state::{Selection, SudokuState};

pub fn write(state: &SudokuState, digit: Digit) {
    let cell = Cells::of(state.selection.get().cursor);
    state.game.update(|game| game.place(cell, digit, false));
    skip(state);
}

/// Moves to the next square in reading order. The last square keeps the selection.
pub fn skip(state: &SudokuState) {
    let next = |cursor| Cell::all().find(|&cell| cell > cursor).unwrap_or(cursor);
    state
        .selection
        .change(|now| Selection::only(next(now.cursor)));
}

/// Takes back what was typed last, as in a text.
pub fn step_back(state: &SudokuState) {
    let cursor = state.selection.get().cursor;
    let is_filled_end = cursor.index() == 80 && state.game.digits.read()[cursor].is_some();
    let cell = if is_filled_end {
        cursor
    } else {
        Cell::from_index(cursor.index().saturating_sub(1))
    };
    state.selection.change(|_| Selection::only(cell));
    state
        .game
        .update(|game| game.erase(Cells::of(cell), Layer::Digit));
}
