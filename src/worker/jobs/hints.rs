//! Hints and analysis of a Sudoku.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::hint::{self, Explanation, Hint};
use crate::rules::sudoku::{Cell, Digits, Grid, Step};
use crate::worker::job::{Job, Kind, Progress, kind};

pub(super) const JOBS: &[Kind] = &[
    kind::<FindHint>(),
    kind::<FindPath>(),
    kind::<FindSteps>(),
    kind::<FindSingles>(),
];

/// Those parts of a board that bear on a hint.
#[derive(Serialize, Deserialize)]
pub struct MarkedGrid {
    givens: Grid,
    digits: Grid,
    centre: Vec<Digits>,
}

impl From<&Board> for MarkedGrid {
    fn from(board: &Board) -> Self {
        Self {
            givens: board.givens(),
            digits: board.digits(),
            centre: Cell::all().map(|cell| board[cell].centre).collect(),
        }
    }
}

impl From<MarkedGrid> for Board {
    fn from(marked: MarkedGrid) -> Self {
        let mut board = Self::new(&marked.givens);
        for (cell, centre) in Cell::all().zip(marked.centre) {
            board[cell].digit = marked.digits[cell];
            board[cell].centre = centre;
        }
        board
    }
}

/// A hint with its words, which only the worker can make.
#[derive(Serialize, Deserialize)]
pub struct Advice {
    pub hint: Hint,
    pub explanation: Explanation,
}

impl From<Hint> for Advice {
    fn from(hint: Hint) -> Self {
        let explanation = hint.explanation();
        Self { hint, explanation }
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindHint {
    pub board: MarkedGrid,
    /// How many hints for this board the player has passed over.
    pub passed: usize,
}

impl Job for FindHint {
    const NAME: &'static str = "sudoku hint";
    type Output = Advice;

    fn run(self, progress: Progress) -> Advice {
        Advice::from(match self.passed {
            0 => hint::hint(&self.board.into(), progress),
            passed => hint::other_hint(&self.board.into(), passed),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindPath(pub MarkedGrid);

impl Job for FindPath {
    const NAME: &'static str = "sudoku path";
    type Output = Result<Vec<Step>, Advice>;

    fn run(self, progress: Progress) -> Self::Output {
        Ok(hint::solving_path(&self.0.into(), progress)?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindSteps(pub MarkedGrid);

impl Job for FindSteps {
    const NAME: &'static str = "sudoku steps";
    type Output = Result<Vec<Step>, Advice>;

    fn run(self, _: Progress) -> Self::Output {
        Ok(hint::all_steps(&self.0.into())?)
    }
}

/// Gives a grid that holds the singles alone.
#[derive(Serialize, Deserialize)]
pub struct FindSingles(pub MarkedGrid);

impl Job for FindSingles {
    const NAME: &'static str = "sudoku singles";
    type Output = Result<Grid, Advice>;

    fn run(self, _: Progress) -> Self::Output {
        Ok(hint::singles(&self.0.into())?)
    }
}
