//! Questions about a Sudoku.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::course::{Lesson, lesson};
use crate::rules::sudoku::grade::{Grade, grade};
use crate::rules::sudoku::hint::{Hint, hint};
use crate::rules::sudoku::{Cell, Digits, Grid, Level, Technique, generate};
use crate::worker::job::{Job, Kind, Progress, kind};

pub(super) const JOBS: &[Kind] = &[
    kind::<Solve>(),
    kind::<Rate>(),
    kind::<Advise>(),
    kind::<Deal>(),
    kind::<Teach>(),
];

#[derive(Serialize, Deserialize)]
pub struct Solve(pub Grid);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solutions {
    None,
    One(Grid),
    Several,
}

impl Job for Solve {
    const NAME: &'static str = "solve sudoku";
    type Output = Solutions;

    fn run(self, _: Progress) -> Solutions {
        match self.0.solution() {
            Some(solution) => Solutions::One(solution),
            None if self.0.count_solutions(1) == 0 => Solutions::None,
            None => Solutions::Several,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Rate(pub Grid);

impl Job for Rate {
    const NAME: &'static str = "rate sudoku";
    type Output = Option<Grade>;

    fn run(self, progress: Progress) -> Option<Grade> {
        grade(&self.0, progress)
    }
}

/// Finds a hint, from those parts of a board that bear on it.
#[derive(Serialize, Deserialize)]
pub struct Advise {
    givens: Grid,
    digits: Grid,
    centre: Vec<Digits>,
}

impl From<&Board> for Advise {
    fn from(board: &Board) -> Self {
        Self {
            givens: board.givens(),
            digits: board.digits(),
            centre: Cell::all().map(|cell| board[cell].centre).collect(),
        }
    }
}

impl Job for Advise {
    const NAME: &'static str = "sudoku hint";
    type Output = Hint;

    fn run(self, progress: Progress) -> Hint {
        let mut board = Board::new(&self.givens);
        for (cell, centre) in Cell::all().zip(self.centre) {
            board[cell].digit = self.digits[cell];
            board[cell].centre = centre;
        }
        hint(&board, progress)
    }
}

#[derive(Serialize, Deserialize)]
pub enum Deal {
    Seeded(Level, u64),
    /// The date is the number YYYYMMDD.
    Daily(Level, u32),
}

impl Job for Deal {
    const NAME: &'static str = "deal sudoku";
    type Output = Grid;

    fn run(self, _: Progress) -> Grid {
        match self {
            Self::Seeded(level, seed) => generate(level, seed),
            Self::Daily(level, date) => generate::daily(level, date),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Teach(pub Technique);

impl Job for Teach {
    const NAME: &'static str = "sudoku lesson";
    type Output = Lesson;

    fn run(self, _: Progress) -> Lesson {
        lesson(self.0)
    }
}
