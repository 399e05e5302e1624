//! Parallel lines, and the fish that two sets of them make.

use crate::rules::sudoku::hint::geometry::{choices, places};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Cells, Digit, House, Layout};

/// Some rows, or some columns, as one bit each.
#[derive(Clone, Copy)]
pub struct Lines {
    pub rows: bool,
    pub bits: u16,
}

impl Lines {
    pub fn count(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = House> + Clone {
        places(self.bits).map(move |n| {
            if self.rows {
                House::row(n)
            } else {
                House::column(n)
            }
        })
    }

    pub fn cells(self, layout: &Layout) -> Cells {
        layout.cells_of_all(self.iter())
    }

    /// The lines of the other direction that pass through the digit's places in these.
    pub fn crossing(self, position: &Position, digit: Digit) -> Self {
        Self {
            rows: !self.rows,
            bits: self
                .iter()
                .fold(0, |bits, line| bits | position.spots(line, digit)),
        }
    }

    pub fn choose(self, size: usize) -> impl Iterator<Item = Self> {
        choices(self.bits, size).map(move |bits| Self { bits, ..self })
    }
}

/// In the `base` lines, the digit lies only in the `cover` lines, which are as many.
#[derive(Clone, Copy)]
pub struct Fish {
    pub digit: Digit,
    pub base: Lines,
    pub cover: Lines,
}
