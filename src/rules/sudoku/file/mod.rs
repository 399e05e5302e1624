//! Puzzle files.

pub mod plain;

use std::str::FromStr;

use super::Grid;
use super::board::Board;

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;

/// The puzzles of one file: at least one.
#[derive(Clone, Debug)]
pub struct Collection {
    puzzles: Vec<Puzzle>,
    skipped: Vec<ReadError>,
}

impl Collection {
    /// The puzzles, in the file's order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Why parts of the file gave no puzzle.
    pub fn skipped(&self) -> &[ReadError] {
        &self.skipped
    }
}

/// One puzzle of a file.
#[derive(Clone, Debug)]
pub struct Puzzle {
    givens: Grid,
}

impl Puzzle {
    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> Grid {
        self.givens
    }

    pub(crate) fn board(&self) -> Board {
        Board::new(&self.givens)
    }
}

/// Why a file, or a part of it, cannot be read. It displays as a message for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("The file is larger than 32 MiB.")]
    TooLarge,
    #[error("The file is empty: line 1 should be the first of nine rows.")]
    Empty,
    #[error("Line {line} holds binary data: this is not a text file.")]
    Binary { line: usize },
    #[error("Line {line} has “{symbol}”, which is neither a digit from 1 to 9 nor X for a blank.")]
    Stray { line: usize, symbol: char },
    #[error("Line {line} has {found} squares, but a row needs 9.")]
    RowLength { line: usize, found: usize },
    #[error("The puzzle ends at line {line} after {found} rows, but it needs 9.")]
    MissingRows { line: usize, found: usize },
    #[error("Line {line} is a tenth row, but a puzzle has 9.")]
    ExtraRow { line: usize },
}

/// Reads the puzzles in a file.
///
/// # Errors
/// If it holds no puzzle; the message gives the line and the cause.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let text = String::from_utf8_lossy(bytes);
    let givens = plain::read(text.trim_start_matches('\u{feff}'))?;
    Ok(Collection {
        puzzles: vec![Puzzle { givens }],
        skipped: Vec::new(),
    })
}

/// The givens of the first puzzle in the text.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes())?.puzzles[0].givens)
    }
}
