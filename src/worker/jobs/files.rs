//! Reading a puzzle file.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::game::{Listing, Snapshot};
use crate::rules::sudoku::{self, Puzzle, ReadError};
use crate::worker::job::{Job, Kind, Progress, kind};

pub(super) const JOBS: &[Kind] = &[kind::<ReadFile>()];

const MOST_FAULTS_SHOWN: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct ReadFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub listing: Listing,
    /// What to tell the player of the parts that could not be read.
    pub skipped: Option<String>,
}

impl Job for ReadFile {
    const NAME: &'static str = "read file";
    type Output = Result<Contents, String>;

    fn run(self, _: Progress) -> Self::Output {
        let collection = sudoku::read(&self.0).map_err(|error| error.to_string())?;
        let puzzles = collection.puzzles().iter().map(titled);
        Ok(Contents {
            listing: Listing::new(collection.title().unwrap_or_default(), puzzles),
            skipped: report(collection.skipped()),
        })
    }
}

fn titled(puzzle: &Puzzle) -> Snapshot {
    let snapshot = puzzle.snapshot();
    Snapshot {
        title: puzzle.title().unwrap_or(&snapshot.title).to_owned(),
        ..snapshot
    }
}

fn report(skipped: &[ReadError]) -> Option<String> {
    let mut text = String::from("Part of the file was skipped.");
    for fault in skipped.iter().take(MOST_FAULTS_SHOWN) {
        let _ = write!(text, " {fault}");
    }
    if skipped.len() > MOST_FAULTS_SHOWN {
        text += " There are more such faults.";
    }
    (!skipped.is_empty()).then_some(text)
}
