//! What a file holds.

use super::ReadError;
use super::error::{Cause, excerpt};
use super::squares::{Square, Squares};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::Snapshot;
use crate::rules::sudoku::{Cell, Grid};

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

    pub(crate) fn title(&self) -> Option<&str> {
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
    pub(super) title: Option<Box<str>>,
    progress: Option<Progress>,
}

/// Boxed, as a file may hold 400,000 puzzles and few of them have any.
#[derive(Clone, Debug)]
enum Progress {
    Imported(Box<Squares>),
    Saved(Box<Snapshot>),
}

impl Puzzle {
    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> Grid {
        self.givens
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The puzzle with its title and all the progress that the file holds.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut board = Board::new(&self.givens);
        match &self.progress {
            Some(Progress::Saved(game)) => return Snapshot::clone(game),
            Some(Progress::Imported(squares)) => {
                for (cell, &square) in Cell::all().zip(squares.iter()) {
                    board[cell].digit = square.digit();
                    if let Square::Marks(marks) = square {
                        board[cell].centre = marks;
                    }
                }
            }
            None => {}
        }
        Snapshot {
            title: self.title().unwrap_or_default().into(),
            ..board.into()
        }
    }

    #[must_use]
    pub(super) fn titled(self, text: Option<&str>) -> Self {
        let title = self.title.or_else(|| title(text?));
        Self { title, ..self }
    }

    /// Takes entries and marks from a later state of the same board.
    pub(super) fn advance(&mut self, state: &Squares) -> Result<(), Cause> {
        let mut squares = match &self.progress {
            Some(Progress::Imported(squares)) => **squares,
            _ => [Square::Blank; 81],
        };
        for (cell, square) in Cell::all().zip(&mut squares) {
            let later = state[cell.index()];
            *square = match (self.givens[cell], later.digit()) {
                (Some(given), Some(digit)) if given != digit => return Err(Cause::Disagrees(cell)),
                (Some(given), _) => Square::Given(given),
                (None, Some(digit)) => Square::Entry(digit),
                (None, None) if *square == Square::Blank => later,
                (None, None) => *square,
            };
        }
        self.progress = Self::from(squares).progress;
        Ok(())
    }
}

/// A name from a file, cut to a length that a list can show.
pub(super) fn title(text: &str) -> Option<Box<str>> {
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

impl From<Squares> for Puzzle {
    fn from(squares: Squares) -> Self {
        let is_progress = |square| matches!(square, Square::Entry(_) | Square::Marks(_));
        let has_progress = squares.into_iter().any(is_progress);
        Self {
            givens: Grid::from_fn(|cell| match squares[cell.index()] {
                Square::Given(digit) => Some(digit),
                _ => None,
            }),
            title: None,
            progress: has_progress.then(|| Progress::Imported(Box::new(squares))),
        }
    }
}

impl From<Snapshot> for Puzzle {
    fn from(game: Snapshot) -> Self {
        let givens = game.board.givens();
        let is_untouched = game == Board::new(&givens).into();
        Self {
            givens,
            title: title(&game.title),
            progress: (!is_untouched).then(|| Progress::Saved(Box::new(game))),
        }
    }
}
