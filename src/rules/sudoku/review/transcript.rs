//! The part of a game that a review reads, in a form that can be sent to a worker.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::{Candidate, Cell, Digit, Grid};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub(super) givens: Grid,
    /// The digits before the first move.
    pub(super) opening: Grid,
    /// The digits after the last.
    pub(super) solution: Grid,
    /// One for each move of the replay.
    pub(super) turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The seconds on the clock, if they were kept.
    pub time: Option<u32>,
    pub action: Action,
    /// The squares whose digit changed, with what they hold now.
    pub changes: Vec<(Cell, Option<Digit>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The player entered the digits.
    Entry,
    /// The player saw help, which gave this square away if any.
    Help(Option<Cell>),
    /// The coach entered the digits.
    CoachEntry,
    /// The coach removed these candidates.
    CoachRemoval(Vec<Candidate>),
    /// Marks, erasing, undo and the like.
    Other,
}

impl Turn {
    /// The digits that the player or the coach entered.
    pub fn entered(&self) -> impl Iterator<Item = Candidate> {
        let is_entry = matches!(self.action, Action::Entry | Action::CoachEntry);
        let changes = self.changes.iter().filter(move |_| is_entry);
        changes.filter_map(|&(cell, digit)| Some(Candidate::new(cell, digit?)))
    }
}

impl Transcript {
    /// The right digits on the board before each turn, and after the last. A wrong digit counts as
    /// a blank, as nothing sound follows from it.
    pub(super) fn right_digits(&self) -> Vec<Grid> {
        let right = |cell, digit: Option<Digit>| digit.filter(|_| digit == self.solution[cell]);
        let mut grid = Grid::from_fn(|cell| right(cell, self.opening[cell]));
        let mut grids = vec![grid];
        for turn in &self.turns {
            for &(cell, digit) in &turn.changes {
                grid[cell] = self.givens[cell].or(right(cell, digit));
            }
            grids.push(grid);
        }
        grids
    }

    pub(super) fn is_right(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution[cell] == Some(digit)
    }
}
