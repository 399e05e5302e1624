//! Why a file, or a part of it, cannot be read.

use std::fmt;

use super::lines::excerpt;
use super::variant::Variant;
use crate::rules::sudoku::Cell;
use crate::rules::sudoku::snapshot::{LinkError, SnapshotError};

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;

/// How deep XML elements, and JSON lists and objects, may be nested.
pub const MAX_DEPTH: usize = 32;

/// Why a file, or a part of it, cannot be read. It displays as a message for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    pub(super) cause: Cause,
}

impl ReadError {
    /// The line that has the fault, from 1. A fault of the whole file, such as its size, has none.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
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

    #[error("holds binary data: this is not a text file. Save the puzzle as text or CSV.")]
    Binary,
    #[error("has characters in an older encoding. Save the file as UTF-8.")]
    Encoding,
    #[error("begins {0}, which Parlour cannot read. Save the puzzle as text or CSV.")]
    OtherFormat(&'static str),
    #[error("has {0}. Parlour plays classic 9×9 Sudoku only.")]
    Variant(Variant),
    #[error("holds no puzzle: expected nine rows of 9 squares, or 81 squares on one line.")]
    NoPuzzle,
    #[error("begins what may be a puzzle, up to line {0}, in a layout that Parlour cannot read.")]
    UnknownLayout(usize),
    #[error("has what may be a puzzle, cut short or in a code that Parlour cannot read.")]
    UnknownCode,
    #[error("has a solution whose puzzle is missing or could not be read.")]
    LoneSolution,
    #[error("begins a board that disagrees with the puzzle at {0}, so either could be meant.")]
    Disagrees(Cell),
    #[error("has several puzzles in one string. Give each a string of its own.")]
    SeveralInString,

    #[error("has “{0}”, which is neither a digit from 1 to 9 nor a blank such as X.")]
    Stray(Box<str>),
    #[error("has {0} squares, but a row needs 9.")]
    RowLength(usize),
    #[error("has {0} squares, but a puzzle needs 81.")]
    Length(usize),
    #[error("ends the puzzle after {}, but it needs 9.", rows(*.0))]
    MissingRows(usize),
    #[error("is not a row, which leaves the puzzle with {}, but it needs 9.", rows(*.0))]
    NotARow(usize),
    #[error("is a tenth row: the puzzle has {0} rows, but it needs 9.")]
    ExtraRows(usize),
    #[error("has 81 squares, but they are not in rows of 9.")]
    UnevenRows,
    #[error("begins a table whose empty {0} could be blanks or a margin. Write X in the blanks.")]
    Margin(&'static str),
    #[error("begins a grid whose blanks seem to be spaces. Write X in the blank squares.")]
    SpacesAsBlanks,
    #[error(
        "has a puzzle that a spreadsheet turned into a rounded number, so its digits are lost. \
         Use the original file, or import the column as text."
    )]
    Rounded,
    #[error("has {0} squares, not 81. If a spreadsheet dropped its leading zeros, put them back.")]
    ShortNumber(usize),

    #[error("has a link that cannot be opened. {0}")]
    Link(LinkError),
    #[error(
        "has a link with only an id, or a code that Parlour does not know: the puzzle is on {0}. \
         Open it there, and export it."
    )]
    OnSite(Box<str>),
    #[error("has only the seed of a Solo game. Copy its game id instead.")]
    SoloSeed,
    #[error("has a puzzle from {0} that is damaged, or in a version that Parlour does not know.")]
    Damaged(&'static str),

    #[error("is nested more than {MAX_DEPTH} levels deep.")]
    TooDeep,
    #[error("is not valid {0}: {1}.")]
    Syntax(&'static str, Box<str>),
    #[error("has JSON with no board that Parlour knows: 81 values, nine rows or one string.")]
    UnknownJson,
    #[error("has pencil marks in a shape that Parlour does not know.")]
    UnknownMarks,
}

fn rows(count: usize) -> String {
    format!("{count} row{}", if count == 1 { "" } else { "s" })
}

impl Cause {
    pub fn at(self, line: usize) -> ReadError {
        let (line, cause) = (Some(line), self);
        ReadError { line, cause }
    }

    pub fn stray(text: &str) -> Self {
        Self::Stray(excerpt(text, 12))
    }

    pub fn syntax(language: &'static str, error: &dyn ToString) -> Self {
        let message = error.to_string();
        let what = message.split(" at line ").next().unwrap_or_default();
        Self::Syntax(language, excerpt(what, 100))
    }

    /// The fault of a puzzle with this many squares.
    pub fn length(count: usize) -> Self {
        // 64 digits are likelier a puzzle that was cut short than one of 8×8.
        let side = Some(count.isqrt()).filter(|&side| side * side == count && side != 8);
        side.and_then(Variant::of_side)
            .map_or(Self::Length(count), Self::Variant)
    }
}

impl From<Variant> for Cause {
    fn from(variant: Variant) -> Self {
        Self::Variant(variant)
    }
}

/// The fault of a table, where its row has no line of its own.
impl From<(usize, Self)> for Cause {
    fn from((_, cause): (usize, Self)) -> Self {
        cause
    }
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
