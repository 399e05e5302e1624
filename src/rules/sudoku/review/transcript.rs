//! The part of a game that a review reads, in a form that can be sent to a worker.

use serde::{Deserialize, Serialize};

use super::replay::Replay;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Move, MoveKind};
use crate::rules::sudoku::hint::Position;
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

impl From<&Replay> for Transcript {
    fn from(replay: &Replay) -> Self {
        let mut board = replay.board(0);
        let opening = board.digits();
        let turn = |made: &Move| {
            let before = board.clone();
            made.apply(&mut board);
            Turn::new(made, &before, &board)
        };
        Self {
            turns: replay.moves().iter().map(turn).collect(),
            givens: replay.givens(),
            opening,
            solution: board.digits(),
        }
    }
}

impl Turn {
    fn new(made: &Move, before: &Board, after: &Board) -> Self {
        let changed = Cell::all().filter(|&cell| before[cell].digit != after[cell].digit);
        let changes: Vec<_> = changed.map(|cell| (cell, after[cell].digit)).collect();
        let action = match made.kind {
            // Without givens, the puzzle itself is being edited.
            MoveKind::Digit if after.has_givens() => Action::Entry,
            MoveKind::HintShown(cell) => Action::Help(cell),
            MoveKind::Hint if changes.is_empty() => {
                let [before, after] = [before, after].map(|b| Position::of_board(b).candidates());
                Action::CoachRemoval((before - after).iter().collect())
            }
            MoveKind::Hint | MoveKind::Reveal => Action::CoachEntry,
            _ => Action::Other,
        };
        Self {
            time: made.time.map(|time| time.0),
            action,
            changes,
        }
    }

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
