//! Questions about a Sudoku.

use serde::{Deserialize, Serialize};

use super::{Job, Kind, Progress, kind};
use crate::rules::sudoku::Grid;

pub(super) const JOBS: &[Kind] = &[kind::<Assess>()];

/// Counts the solutions of these givens, up to two.
#[derive(Serialize, Deserialize)]
pub struct Assess(pub Grid);

impl Job for Assess {
    const NAME: &'static str = "assess";
    type Output = usize;

    fn run(self, _: Progress) -> usize {
        self.0.count_solutions(2)
    }
}
