//! Reading a puzzle file.

use serde::{Deserialize, Serialize};

use super::{Job, Kind, Progress, kind};
use crate::rules::sudoku::{self, Grid};

pub(super) const JOBS: &[Kind] = &[kind::<ReadFile>()];

#[derive(Serialize, Deserialize)]
pub struct ReadFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for ReadFile {
    const NAME: &'static str = "read";
    type Output = Result<Grid, String>;

    fn run(self, _: Progress) -> Self::Output {
        let collection = sudoku::read(&self.0).map_err(|error| error.to_string())?;
        Ok(collection.puzzles()[0].board().givens())
    }
}
