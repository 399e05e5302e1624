//! Parallel lines, and the fish that two sets of them make.

use crate::rules::sudoku::hint::sets;
use crate::rules::sudoku::{Cell, Cells, Digit, House};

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

    pub fn iter(self) -> impl Iterator<Item = House> {
        let line = if self.rows { House::row } else { House::column };
        (0..9).filter(move |n| self.bits >> n & 1 == 1).map(line)
    }

    pub fn cells(self) -> Cells {
        sets::cells_of(self.iter())
    }

    /// The lines of the other direction that pass through these squares.
    pub fn crossing(self, cells: Cells) -> Self {
        let number = if self.rows { Cell::column } else { Cell::row };
        Self {
            rows: !self.rows,
            bits: cells.iter().fold(0, |bits, cell| bits | 1 << number(cell)),
        }
    }

    pub fn choose(self, size: usize) -> impl Iterator<Item = Self> {
        sets::choose_bits(self.bits, size).map(move |bits| Self { bits, ..self })
    }
}

/// In the `base` lines, the digit lies only in the `cover` lines, which are as many.
#[derive(Clone, Copy)]
pub struct Fish {
    pub digit: Digit,
    pub base: Lines,
    pub cover: Lines,
}
