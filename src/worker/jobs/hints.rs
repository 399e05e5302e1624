//! Hints and analysis of a Sudoku.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::hint::{self, Explanation, Hint};
use crate::rules::sudoku::{Digits, Layout, Step, Sudoku};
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
    givens: Sudoku,
    digits: Sudoku,
    is_started: bool,
    /// In reading order.
    centre: Vec<Digits>,
}

impl From<&Board> for MarkedGrid {
    fn from(board: &Board) -> Self {
        Self {
            givens: board.givens(),
            digits: board.digits(),
            is_started: !board.is_being_set_up(),
            centre: board
                .layout()
                .cells()
                .iter()
                .map(|cell| board[cell].centre)
                .collect(),
        }
    }
}

impl From<MarkedGrid> for Board {
    fn from(marked: MarkedGrid) -> Self {
        let mut board = Self::new(&marked.givens);
        board.set_started(marked.is_started);
        for (cell, centre) in marked.givens.layout().cells().iter().zip(marked.centre) {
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

impl Advice {
    fn new(hint: Hint, layout: &Layout) -> Self {
        let explanation = hint.explanation(layout);
        Self { hint, explanation }
    }
}

impl MarkedGrid {
    /// Asks something of the board. Where a mistake stands in the way, the error tells of it.
    #[expect(
        clippy::result_large_err,
        reason = "it is sent once, as the job's answer"
    )]
    fn ask<T>(self, question: impl FnOnce(&Board) -> Result<T, Hint>) -> Result<T, Advice> {
        let board = Board::from(self);
        question(&board).map_err(|obstacle| Advice::new(obstacle, board.layout()))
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
        let board = Board::from(self.board);
        let hint = match self.passed {
            0 => hint::hint(&board, progress),
            passed => hint::other_hint(&board, passed),
        };
        Advice::new(hint, board.layout())
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindPath(pub MarkedGrid);

impl Job for FindPath {
    const NAME: &'static str = "sudoku path";
    type Output = Result<Vec<Step>, Advice>;

    fn run(self, progress: Progress) -> Self::Output {
        self.0.ask(|board| hint::solving_path(board, progress))
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindSteps(pub MarkedGrid);

impl Job for FindSteps {
    const NAME: &'static str = "sudoku steps";
    type Output = Result<Vec<Step>, Advice>;

    fn run(self, _: Progress) -> Self::Output {
        self.0.ask(hint::all_steps)
    }
}

/// Gives the singles alone, with no other digit.
#[derive(Serialize, Deserialize)]
pub struct FindSingles(pub MarkedGrid);

impl Job for FindSingles {
    const NAME: &'static str = "sudoku singles";
    type Output = Result<Sudoku, Advice>;

    fn run(self, _: Progress) -> Self::Output {
        self.0.ask(hint::singles)
    }
}
