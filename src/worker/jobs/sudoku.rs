//! Questions about a Sudoku.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::grade::{Grade, grade};
use crate::rules::sudoku::{self, Cells, Level, OutOfBudget, Sudoku};
use crate::worker::job::{Job, Kind, Progress, kind};
#[cfg(feature = "web")]
use crate::{rules::sudoku::Hint, words::Message, words::msg};

pub(super) const JOBS: &[Kind] = &[
    kind::<Solve>(),
    kind::<FindUndecided>(),
    kind::<Rate>(),
    kind::<Generate>(),
];

#[derive(Serialize, Deserialize)]
pub struct Solve(pub Sudoku);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solutions {
    None,
    One(Box<Sudoku>),
    Several,
    /// The search ran out of its budget.
    Unknown,
    /// The puzzle is partly known, and its setter states none.
    Unstated,
}

#[cfg(feature = "web")]
impl Solutions {
    /// Why there is no one solution to go by, if there is not.
    pub fn message(&self) -> Option<Message> {
        match self {
            Self::One(_) => None,
            Self::None => Hint::NoSolution.message(),
            Self::Several => Hint::SeveralSolutions.message(),
            Self::Unknown => Hint::OutOfBudget.message(),
            Self::Unstated => Some(msg!(rules_no_stated_solution)),
        }
    }
}

impl Job for Solve {
    const NAME: &'static str = "solve sudoku";
    type Output = Solutions;

    fn run(self, _: Progress) -> Solutions {
        if self.0.layout().is_partly_known() {
            let stated = self.0.stated_solution().map(Box::new);
            return stated.map_or(Solutions::Unstated, Solutions::One);
        }
        match self.0.search(2) {
            Ok((1, Some(solution))) => Solutions::One(Box::new(solution)),
            Ok((0, _)) => Solutions::None,
            Ok(_) => Solutions::Several,
            Err(OutOfBudget) => Solutions::Unknown,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindUndecided(pub Sudoku);

impl Job for FindUndecided {
    const NAME: &'static str = "undecided squares";
    type Output = Cells;

    fn run(self, _: Progress) -> Cells {
        self.0.undecided()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Rate(pub Sudoku);

impl Job for Rate {
    const NAME: &'static str = "rate sudoku";
    type Output = Option<Grade>;

    fn run(self, progress: Progress) -> Option<Grade> {
        grade(&self.0, progress)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Generate {
    pub kind: sudoku::Kind,
    pub level: Level,
    pub seed: u64,
}

impl Job for Generate {
    const NAME: &'static str = "generate sudoku";
    type Output = Sudoku;

    fn run(self, _: Progress) -> Sudoku {
        self.kind.generate(self.level, self.seed)
    }
}
