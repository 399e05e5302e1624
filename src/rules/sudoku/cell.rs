//! The 81 places on the board, and sets of them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::bit_set::bit_set;
use crate::rules::range::at_most;

/// One of the 81 places on the board. It displays as `r1c1` to `r9c9`.
///
/// ```
/// use parlour::rules::sudoku::Cell;
///
/// let cell = Cell::new(3, 6).unwrap();
/// assert_eq!((cell.row(), cell.column(), cell.index()), (3, 6, 33));
/// assert_eq!(cell.to_string(), "r4c7");
/// assert_eq!(Cell::new(9, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(#[serde(deserialize_with = "on_the_board")] u8);

fn on_the_board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    at_most(80, deserializer)
}

impl Cell {
    /// The cell in this row and column, if both are from 0 to 8.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 {
            Some(Self::at(row, column))
        } else {
            None
        }
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// As [`Cell::new`], for a row and column that are known to exist.
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    /// Its row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Its column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The number of its box, from 0 in reading order.
    pub const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

bit_set! {
    /// A set of cells.
    Cells(u128) of 81 Cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_peers_of_a_cell_are_the_twenty_that_share_a_house() {
        for cell in Cell::all() {
            let shares = |other: &Cell| {
                other.row() == cell.row()
                    || other.column() == cell.column()
                    || other.block() == cell.block()
            };
            let expected: Cells = Cell::all().filter(shares).collect();
            assert_eq!(cell.peers(), expected.without(cell));
            assert_eq!(cell.peers().len(), 20);
        }
    }
}
