//! Questions about a Sudoku.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::grade::{Grade, grade};
use crate::rules::sudoku::{Cells, Grid, Level, generate};
use crate::worker::job::{Job, Kind, Progress, kind};

pub(super) const JOBS: &[Kind] = &[
    kind::<Solve>(),
    kind::<FindUndecided>(),
    kind::<Rate>(),
    kind::<Deal>(),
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
pub struct FindUndecided(pub Grid);

impl Job for FindUndecided {
    const NAME: &'static str = "undecided squares";
    type Output = Cells;

    fn run(self, _: Progress) -> Cells {
        self.0.undecided()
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
