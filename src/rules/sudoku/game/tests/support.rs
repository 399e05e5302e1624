//! Games to test with.

pub(super) use crate::rules::record::Recorded;
pub(super) use crate::rules::sudoku::board::Board;
pub(super) use crate::rules::sudoku::game::*;
pub(super) use crate::rules::sudoku::testing::{
    PUZZLE, SOLVED, cell, cells, digit, grid, rng, six, six_solved, with, x_sudoku,
};
pub(super) use crate::rules::sudoku::{Cell, Cells, Grid, Layout, Level, Sudoku};

pub fn game() -> Game {
    Snapshot::from(Board::new(&grid(PUZZLE))).into()
}

pub fn place(game: &mut Game, name: &str, value: u8) {
    game.place(cells(&[name]), digit(value), true);
}

/// Enters the rest of the solution at this time.
pub fn finish(game: &mut Game, seconds: u32) {
    game.advance_clock(Time(seconds));
    for cell in Layout::classic().cells() {
        game.place(Cells::of(cell), grid(SOLVED)[cell].unwrap(), true);
    }
}
