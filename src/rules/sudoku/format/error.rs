//! Why a file, or a part of it, cannot be read.

use std::fmt;

use super::kind::Kind;
use super::{MAX_BYTES, MAX_DEPTH};
use crate::rules::sudoku::Cell;
use crate::rules::sudoku::game::{LinkError, SnapshotError};

/// Why a file, or a part of it, cannot be read. It displays as a message for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) line: Option<usize>,
    pub(super) cause: Cause,
}

/// Most causes finish a sentence that begins with their line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("The file is larger than {} MiB.", MAX_BYTES >> 20)]
    TooLarge,
    #[error("The file is empty: line 1 should be the first of nine rows.")]
    Empty,
    #[error(transparent)]
    SavedGame(SnapshotError),
    #[error("{0} more parts of the file could not be read.")]
    More(usize),

    #[error("holds binary data: this is not a text file.")]
    Binary,
    #[error("begins {0}, which is not a text file. Save the puzzle as text or CSV.")]
    Document(&'static str),
    #[error("holds no puzzle: expected nine rows of 9 squares, or 81 squares on one line.")]
    NoPuzzle,
    #[error("shows that this is {0}. Parlour plays classic 9×9 Sudoku only.")]
    OtherKind(Kind),

    #[error("has “{0}”, which is neither a digit from 1 to 9 nor a blank such as X.")]
    Stray(Box<str>),
    #[error("has {0} squares, but a row needs 9.")]
    RowLength(usize),
    #[error("has {0} squares, but a puzzle needs 81.")]
    Length(usize),
    #[error("ends the puzzle after {0} {rows}, but it needs 9.", rows = if *.0 == 1 { "row" } else { "rows" })]
    MissingRows(usize),
    #[error("is a tenth row: the puzzle has {0} rows, but it needs 9.")]
    ExtraRows(usize),
    #[error("has 81 squares, but they are not in rows of 9.")]
    UnevenRows,
    #[error(
        "begins a table whose empty {0} could be blank squares or a margin. \
         Write X in the blank squares."
    )]
    Margin(&'static str),
    #[error(
        "has a puzzle that a spreadsheet turned into a rounded number, so its digits are lost. \
         Use the original file, or import the column as text."
    )]
    Rounded,
    #[error(
        "has {0} squares, but a puzzle needs 81. \
         If a spreadsheet dropped its leading zeros, put them back."
    )]
    ShortNumber(usize),
    #[error("begins a board that disagrees with the puzzle at {0}, so either could be meant.")]
    Disagrees(Cell),
    #[error("has a link that cannot be opened. {0}")]
    Link(LinkError),

    #[error("is nested more than {MAX_DEPTH} levels deep.")]
    TooDeep,
    #[error("is not valid {0}: {1}.")]
    Syntax(&'static str, Box<str>),
    #[error("begins XML that holds no OpenSudoku game.")]
    NoGame,
    #[error("has an OpenSudoku game that is damaged, or newer than version 3.")]
    GameData,
}

impl Cause {
    pub fn at(self, line: usize) -> ReadError {
        ReadError {
            line: Some(line),
            cause: self,
        }
    }

    pub fn stray(text: &str) -> Self {
        Self::Stray(excerpt(text, 12))
    }
}

/// At most `limit` characters of a text from the file, fit to show.
pub(super) fn excerpt(text: &str, limit: usize) -> Box<str> {
    let shown = |c: char| if c.is_control() { ' ' } else { c };
    let mut rest = text.chars().map(shown);
    let mut start: String = rest.by_ref().take(limit).collect();
    start.extend(rest.next().map(|_| '…'));
    start.into()
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line} ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// Finds the lines of places in a text, each from the one before, so that many cost one pass.
pub(super) struct LineFinder<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineFinder<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            line: 1,
        }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text.as_bytes()[self.offset.min(offset)..self.offset.max(offset)];
        let breaks = between.iter().filter(|&&byte| byte == b'\n').count();
        if offset < self.offset {
            self.line -= breaks;
        } else {
            self.line += breaks;
        }
        self.offset = offset;
        self.line
    }

    /// The line on which a slice of the text begins.
    pub fn of(&mut self, part: &str) -> usize {
        self.at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
