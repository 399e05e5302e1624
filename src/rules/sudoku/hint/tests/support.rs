//! Shorthand for the tests of hints.

use std::ops::Index;

use rand::RngExt;

use crate::rules::sudoku::board::Board;
pub use crate::rules::sudoku::course::example;
use crate::rules::sudoku::hint::*;
use crate::rules::sudoku::testing::rng;
use crate::rules::sudoku::{Cell, Digit, Digits, Grid, Level, generate};

pub fn ask(board: &Board) -> Hint {
    hint(board, &mut |_| {})
}

pub fn step_of(technique: Technique) -> Step {
    let position = Position::of_board(&example(technique));
    instances(&position, technique)[0].step(&position)
}

pub fn is_sound(effect: &Effect, solution: &impl Index<Cell, Output = Option<Digit>>) -> bool {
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

/// Whole sentences, with no argument or list left unfilled and no verb at odds with its subject.
pub fn is_well_formed(words: &str) -> bool {
    let faults = [
        "{", "hint_", " ,", " .", "()", "  and", "  or", "of  ", "in  ",
    ];
    let is_square = |word: &str| Cell::from_name(word).is_some();
    let each: Vec<&str> = words.split_whitespace().collect();
    let one_square_are = |run: &[&str]| run[0] != "and" && is_square(run[1]) && run[2] == "are";
    words.ends_with('.')
        && !faults.iter().any(|fault| words.contains(fault))
        && !each.windows(3).any(one_square_are)
}
