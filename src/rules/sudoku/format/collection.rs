//! What a file holds.

use super::error::{Cause, ReadError};
use super::lines::excerpt;
use super::variant::Variant;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::snapshot::Snapshot;
use crate::rules::sudoku::{Grid, Sudoku};

/// Faults beyond these are only counted: a file may have millions.
pub const MAX_REPORTS: usize = 1000;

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

    /// The classic puzzles alone. Each of the others becomes a fault.
    pub(super) fn classic_only(mut self) -> Result<Self, ReadError> {
        let is_classic = |puzzle: &Puzzle| Grid::from_line(&puzzle.givens).is_some();
        let others = self.puzzles.iter().filter(|puzzle| !is_classic(puzzle));
        let fault =
            |other: &Puzzle| Cause::NotClassic(other.sudoku().layout().side()).at(other.line);
        let mut faults = Vec::from_iter(others.take(MAX_REPORTS).map(fault));
        self.puzzles.retain(is_classic);
        if self.puzzles.is_empty() {
            return Err(faults.swap_remove(0));
        }
        self.skipped.append(&mut faults);
        self.skipped
            .sort_by_key(|fault| fault.line().unwrap_or(usize::MAX));
        Ok(self)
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
// It is held as text, which takes far less room than a board: a file may have 400,000.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// As a `Sudoku` displays.
    givens: Box<str>,
    /// The link of a game that has been begun.
    progress: Option<Box<str>>,
    title: Option<Box<str>>,
    pub(super) line: usize,
}

impl Puzzle {
    /// The digits that a classic puzzle starts with. A puzzle of another kind, which only a
    /// [`Reader`](super::Reader) gives, has no such grid and gives a blank one.
    pub fn givens(&self) -> Grid {
        Grid::from_line(&self.givens).unwrap_or(Grid::BLANK)
    }

    /// The layout of a puzzle of any kind, with the digits that it starts with.
    pub fn sudoku(&self) -> Sudoku {
        Sudoku::from_line(&self.givens).expect("a Sudoku's text reads back")
    }

    /// The name that the file gives to this puzzle, if it gives one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The puzzle with its title and all the progress that the file holds.
    #[doc(hidden)]
    pub fn snapshot(&self) -> Snapshot {
        let game = match &self.progress {
            Some(link) => Snapshot::from_link(link).expect("a game's link reads back"),
            None => Board::new(&self.sudoku()).into(),
        };
        let title = self.title().unwrap_or_default().into();
        Snapshot { title, ..game }
    }

    fn new(givens: String) -> Self {
        Self {
            givens: givens.into(),
            progress: None,
            title: None,
            line: 1,
        }
    }

    pub(super) fn has_progress(&self) -> bool {
        self.progress.is_some()
    }

    pub(super) fn has_givens_of(&self, other: &Self) -> bool {
        self.givens == other.givens
    }

    /// Whether every square is given.
    pub(super) fn is_full(&self) -> bool {
        let mut parts = self.givens.rsplit('-');
        parts.next().is_some_and(|squares| !squares.contains('.'))
    }

    /// Gives the puzzle a title, unless it has one.
    #[must_use]
    pub(super) fn titled(self, text: Option<&str>) -> Self {
        let title = self.title.or_else(|| title(text?));
        Self { title, ..self }
    }

    /// The puzzle after a change to its board. Only classic formats tell of progress apart.
    pub(super) fn amended(
        &self,
        change: impl FnOnce(&mut Board) -> Result<(), Cause>,
    ) -> Result<Self, Cause> {
        let mut board = self.snapshot().board;
        if !board.layout().is_classic() {
            return Err(Cause::NotClassic(board.layout().side()));
        }
        change(&mut board)?;
        let (title, line) = (self.title.clone(), self.line);
        Ok(Self {
            title,
            line,
            ..board.into()
        })
    }

    /// Refuses it as the variant that its comment or address names, unless it has one solution.
    pub(super) fn unless_named(self, words: &str) -> Result<Self, Cause> {
        let named = Variant::mentioned(words).and_then(|named| named.unless_unique(&self.sudoku()));
        named.map_or(Ok(self), |variant| Err(variant.into()))
    }
}

/// A name from a file, cut to a length that a list can show.
pub fn title(text: &str) -> Option<Box<str>> {
    Some(excerpt(text.trim(), 100)).filter(|title| !title.is_empty())
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self::new(givens.to_string())
    }
}

impl From<Sudoku> for Puzzle {
    fn from(givens: Sudoku) -> Self {
        Self::new(givens.to_string())
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Snapshot::from(board).into()
    }
}

impl From<Snapshot> for Puzzle {
    fn from(mut game: Snapshot) -> Self {
        let (givens, title) = (game.board.givens(), std::mem::take(&mut game.title));
        let progress = (game != Board::new(&givens).into()).then(|| game.to_link().into());
        Self {
            progress,
            ..givens.into()
        }
        .titled(Some(&title))
    }
}
