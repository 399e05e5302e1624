//! What a file holds.

use super::error::{Cause, ReadError};
use super::lines::excerpt;
use super::variant::Variant;
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::snapshot::Snapshot;

/// The puzzles of one file: at least one.
#[derive(Clone, Debug)]
pub struct Collection {
    pub(super) title: Option<Box<str>>,
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) skipped: Vec<ReadError>,
}

impl Collection {
    /// The puzzles, in the file's order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Why parts of the file gave no puzzle. After the first thousand, one more counts the rest.
    pub fn skipped(&self) -> &[ReadError] {
        &self.skipped
    }

    /// The name that the file gives to the whole collection, if it gives one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }
}

impl From<Puzzle> for Collection {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            title: None,
            puzzles: vec![puzzle],
            skipped: Vec::new(),
        }
    }
}

/// One puzzle of a file.
#[derive(Clone, Debug)]
pub struct Puzzle {
    givens: Grid,
    title: Option<Box<str>>,
    /// Boxed, as a file may hold 400,000 puzzles and few of them have any.
    progress: Option<Box<Snapshot>>,
}

impl Puzzle {
    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> Grid {
        self.givens
    }

    /// The name that the file gives to this puzzle, if it gives one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub(super) fn has_progress(&self) -> bool {
        self.progress.is_some()
    }

    /// The puzzle with its title and all the progress that the file holds.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut game =
            (self.progress.as_deref().cloned()).unwrap_or_else(|| Board::new(&self.givens).into());
        if game.title.is_empty() {
            game.title = self.title().unwrap_or_default().into();
        }
        game
    }

    /// Gives the puzzle a title, unless it has one.
    #[must_use]
    pub(super) fn titled(self, text: Option<&str>) -> Self {
        let title = self.title.or_else(|| title(text?));
        Self { title, ..self }
    }

    /// The puzzle after a change to its board.
    pub(super) fn amended(
        &self,
        change: impl FnOnce(&mut Board) -> Result<(), Cause>,
    ) -> Result<Self, Cause> {
        let mut board = self.snapshot().board;
        change(&mut board)?;
        Ok(Self::from(board).titled(self.title()))
    }

    /// Refuses it as the variant that its title, comment or address names, unless it is classic.
    pub(super) fn unless_named(self, words: &str) -> Result<Self, Cause> {
        let named =
            Variant::mentioned(words).and_then(|named| named.unless_classic(&self.givens()));
        named.map_or(Ok(self), |variant| Err(variant.into()))
    }
}

/// A name from a file, cut to a length that a list can show.
pub fn title(text: &str) -> Option<Box<str>> {
    Some(excerpt(text.trim(), 100)).filter(|title| !title.is_empty())
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self {
            givens,
            title: None,
            progress: None,
        }
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        let is_played = |square: &Square| {
            square.digit.is_some() != square.given || !(square.centre | square.corner).is_empty()
        };
        let (puzzle, played) = (Self::from(board.givens()), board.cells_where(is_played));
        let progress = (!played.is_empty()).then(|| Box::new(board.into()));
        Self { progress, ..puzzle }
    }
}

impl From<Snapshot> for Puzzle {
    fn from(game: Snapshot) -> Self {
        let givens = game.board.givens();
        Self {
            givens,
            title: title(&game.title),
            progress: (game != Board::new(&givens).into()).then(|| Box::new(game)),
        }
    }
}
