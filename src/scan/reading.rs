//! What has been read from a picture.

use serde::{Deserialize, Serialize};

use super::geometry::Corners;
use super::picture::Picture;
use crate::rules::sudoku::{Cell, Cells, Digit, Grid};

/// What has been read from a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// All 81, in reading order.
    pub squares: Vec<SquareReading>,
    /// Where the grid is in the picture.
    pub corners: Corners,
    /// The grid alone, flat and upright.
    pub straightened: Picture,
}

impl Reading {
    /// The printed digits.
    pub fn givens(&self) -> Grid {
        grid_of(&self.squares, |square| square.given)
    }

    /// The digits that a player has added, by hand or in an app.
    pub fn entries(&self) -> Grid {
        grid_of(&self.squares, |square| !square.given)
    }

    /// The squares that the player should check.
    pub fn doubtful(&self) -> Cells {
        Cell::all()
            .filter(|cell| self.squares[cell.index()].doubtful)
            .collect()
    }
}

/// What has been read from one square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SquareReading {
    /// `None` if it is empty, or holds only pencil marks.
    pub digit: Option<Digit>,
    /// Its digit belongs to the puzzle, and is no player's entry.
    pub given: bool,
    /// The probability of `digit`, by the looks of the square alone.
    pub confidence: f32,
    /// The player should check it.
    pub doubtful: bool,
}

/// The digits of the `squares` that `keep` accepts.
pub fn grid_of(squares: &[SquareReading], keep: impl Fn(&SquareReading) -> bool) -> Grid {
    Grid::from_fn(|cell| {
        Some(&squares[cell.index()])
            .filter(|square| keep(square))?
            .digit
    })
}
