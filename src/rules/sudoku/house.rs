//! Rows, columns and boxes.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Cell, Cells};
use crate::rules::range::at_most;

/// A row, a column or a box: nine cells that hold each digit once. As `box` is a keyword, the
/// code calls it a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct House(#[serde(deserialize_with = "on_the_board")] u8);

fn on_the_board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    at_most(26, deserializer)
}

impl House {
    /// The nine rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub(crate) const fn row(number: usize) -> Self {
        Self(number as u8)
    }

    pub(crate) const fn column(number: usize) -> Self {
        Self(9 + number as u8)
    }

    pub(crate) const fn block(number: usize) -> Self {
        Self(18 + number as u8)
    }

    /// The place in [`House::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its nine cells.
    pub const fn cells(self) -> Cells {
        CELLS[self.index()]
    }
}

static CELLS: [Cells; 27] = {
    const ROW: u128 = 0o777;
    const COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    const BLOCK: u128 = 0o007_007_007;
    let mut cells = [Cells::NONE; 27];
    let mut n = 0;
    while n < 9 {
        cells[House::row(n).index()] = Cells::from_bits(ROW << (9 * n));
        cells[House::column(n).index()] = Cells::from_bits(COLUMN << n);
        cells[House::block(n).index()] = Cells::from_bits(BLOCK << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    cells
};

impl Cell {
    /// Its row, column and box.
    pub const fn houses(self) -> [House; 3] {
        [
            House::row(self.row()),
            House::column(self.column()),
            House::block(self.block()),
        ]
    }

    /// The 20 other cells of its row, column and box.
    pub const fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = cell.houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = Cells::from_bits(seen).without(cell);
        index += 1;
    }
    peers
};

/// `row 1`, `column 5` or `box 9`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = ["row", "column", "box"][self.index() / 9];
        write!(f, "{kind} {}", self.index() % 9 + 1)
    }
}
