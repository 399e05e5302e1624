//! Shorthand for the tests of hints.

use rand::RngExt;

use crate::rules::sudoku::board::Board;
pub use crate::rules::sudoku::course::example;
use crate::rules::sudoku::hint::*;
use crate::rules::sudoku::testing::rng;
use crate::rules::sudoku::{Digits, Grid, Level, generate};

pub fn ask(board: &Board) -> Hint {
    hint(board, &mut |_| {})
}

pub fn step_of(technique: Technique) -> Step {
    let position = Position::of_board(&example(technique));
    instances(&position, technique)[0].step(&position)
}

pub fn is_sound(effect: &Effect, solution: &Grid) -> bool {
    let is_true = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);
    effect.placed().is_none_or(is_true) && !effect.removed().iter().any(is_true)
}

/// A diabolical puzzle with true entries and marks here and there, and its solution.
pub fn half_played(seed: u64) -> (Position, Grid) {
    let mut rng = rng(seed);
    let givens = generate(Level::Diabolical, seed);
    let solution = givens.solution().unwrap();
    let mut board = Board::new(&givens);
    for cell in !givens.filled() {
        if rng.random_ratio(1, 10) {
            board[cell].digit = solution[cell];
        } else if rng.random_ratio(1, 4) {
            board[cell].centre = Digits::from_bits(rng.random()).with(solution[cell].unwrap());
        }
    }
    (Position::of_board(&board), solution)
}
