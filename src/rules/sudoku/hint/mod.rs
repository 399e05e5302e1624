//! The solver that reasons as a player does, one explained step at a time.
//!
//! Each technique is a function from a [`Position`] to a finding; [`ladder`] puts them in order.

mod aligned_pair;
mod als;
mod bug;
mod candidate;
mod chain;
mod colouring;
#[cfg(test)]
mod corpus_tests;
mod escape;
mod finding;
mod finned_fish;
mod fish;
mod forcing;
mod hidden_set;
pub(super) mod ladder;
mod locked;
mod naked_set;
mod pattern;
mod position;
mod sets;
mod single;
mod step;
mod strong_links;
mod technique;
#[cfg(test)]
mod tests;
mod unique_loop;
mod w_wing;
mod words;
mod xy_wing;

/// What every technique uses.
mod prelude {
    pub use super::candidate::{Candidate, Candidates};
    pub use super::finding::{Effect, Finding, easiest};
    pub use super::pattern::Pattern;
    pub use super::position::Position;
    pub use super::step::{Explanation, Line, Role};
    pub use super::technique::Technique;
    pub use super::words::{and, or};
    pub(super) use super::{pattern, sets, words};
    pub(crate) use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};
}

use serde::{Deserialize, Serialize};

pub use candidate::Candidate;
pub(super) use position::Position;
pub use step::{Explanation, Line, Link, Role, Step};
pub use technique::Technique;

use super::board::Board;
use super::{Cell, Grid};

/// What a player most needs to hear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    NoSolution,
    SeveralSolutions,
    Solved,
    /// This square holds a digit that is not the solution's.
    WrongEntry(Cell),
    /// This square's centre marks leave out its true digit.
    MissingMark(Candidate),
    Step(Box<Step>),
}

/// The first mistake on the board, or else the easiest step from it. On a board with no givens,
/// the entries are taken as the puzzle. `progress` hears a percentage during a long search.
pub fn hint(board: &Board, progress: &mut dyn FnMut(u8)) -> Hint {
    let givens = Some(board.givens()).filter(|givens| *givens != Grid::BLANK);
    let puzzle = givens.unwrap_or_else(|| board.digits());
    let Some(solution) = puzzle.solution() else {
        return match puzzle.count_solutions(1) {
            0 => Hint::NoSolution,
            _ => Hint::SeveralSolutions,
        };
    };
    let is_wrong = |&cell: &Cell| board[cell].digit != solution[cell];
    if let Some(cell) = board.digits().filled().iter().find(is_wrong) {
        return Hint::WrongEntry(cell);
    }
    let position = Position::of_board(board);
    let missing = position.open().iter().find_map(|cell| {
        let digit = solution[cell].filter(|&digit| !position.digits(cell).contains(digit))?;
        Some(Candidate::new(cell, digit))
    });
    if let Some(candidate) = missing {
        return Hint::MissingMark(candidate);
    }
    match ladder::next_hint(&position, progress) {
        Some(finding) => Hint::Step(Box::new(finding.into_step(&position))),
        // The last rung always finds a step while a square is open.
        None => Hint::Solved,
    }
}

impl Grid {
    /// The hints that solve the puzzle from start to end, if it has exactly one solution.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Level, generate};
    ///
    /// let puzzle = generate(Level::Hard, 7);
    /// let mut grid = puzzle;
    /// for step in puzzle.steps().unwrap() {
    ///     println!("{} ({}): {step}", step.technique, step.rating);
    ///     if let Some(placed) = step.place {
    ///         grid[placed.cell] = Some(placed.digit);
    ///     }
    /// }
    /// assert_eq!(Some(grid), puzzle.solution());
    /// ```
    pub fn steps(&self) -> Option<impl Iterator<Item = Step> + use<>> {
        self.solution()?;
        let mut position = Position::new(self);
        Some(std::iter::from_fn(move || {
            let finding = ladder::next_hint(&position, &mut |_| {})?;
            let effect = finding.effect;
            let step = finding.into_step(&position);
            position.apply(&effect);
            Some(step)
        }))
    }
}
