//! Rows, columns, boxes and the other sets of squares that hold every digit once.

use std::fmt;

use super::written::{Written, serde_as_written};
use super::{Cell, Cells};

/// What sort of house it is. A layout lists its houses in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered in reading order.
    Box,
    /// A piece of a jigsaw, numbered in the reading order of first squares.
    Region,
    /// Number 0 falls from the top left corner, and number 1 rises from the bottom left.
    Diagonal,
    /// Any other, such as the four of a windoku.
    Extra,
}

impl HouseKind {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::Region,
        Self::Diagonal,
        Self::Extra,
    ];
}

/// Squares that hold each digit once, named by a kind and a number.
/// [`Layout::cells_of`](super::Layout::cells_of) gives the squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The length of a table that has a place for each [`slot`](Self::slot).
    pub(super) const SLOTS: usize = 128;
    /// The extra houses take the slots that the other kinds leave.
    pub(super) const MOST_EXTRA: usize = Self::SLOTS - 16 * HouseKind::Extra as usize;

    /// The nine rows of the classic board, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self::from_index)
    }

    pub(crate) const fn new(kind: HouseKind, number: usize) -> Self {
        Self(16 * kind as u8 + number as u8)
    }

    pub(crate) const fn row(number: usize) -> Self {
        Self::new(HouseKind::Row, number)
    }

    pub(crate) const fn column(number: usize) -> Self {
        Self::new(HouseKind::Column, number)
    }

    /// A box, as `box` is a keyword.
    pub(crate) const fn block(number: usize) -> Self {
        Self::new(HouseKind::Box, number)
    }

    /// What sort of house it is.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 16 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            2 => HouseKind::Box,
            3 => HouseKind::Region,
            4 => HouseKind::Diagonal,
            _ => HouseKind::Extra,
        }
    }

    /// Its place among those of its kind, from 0.
    pub const fn number(self) -> usize {
        self.slot() - 16 * self.kind() as usize
    }

    /// Whether it is a row or a column.
    pub const fn is_line(self) -> bool {
        matches!(self.kind(), HouseKind::Row | HouseKind::Column)
    }

    /// Whether it is a box, or a jigsaw's region in place of one.
    pub const fn is_region(self) -> bool {
        matches!(self.kind(), HouseKind::Box | HouseKind::Region)
    }

    /// A place of its own in tables that serve every layout.
    pub(super) const fn slot(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % Self::SLOTS
    }

    pub(super) const fn from_slot(slot: usize) -> Self {
        debug_assert!(slot < Self::SLOTS);
        Self(slot as u8)
    }

    /// The place of a classic house in [`House::all`].
    pub const fn index(self) -> usize {
        self.slot() / 16 * 9 + self.slot() % 16
    }

    const fn from_index(index: usize) -> Self {
        Self::from_slot(index / 9 * 16 + index % 9)
    }

    const fn is_classic(self) -> bool {
        self.slot() < 48 && self.slot() % 16 < 9
    }

    /// Its nine cells on the classic board; none, if that has no such house.
    pub const fn cells(self) -> Cells {
        if self.is_classic() {
            CELLS[self.index()]
        } else {
            Cells::NONE
        }
    }
}

static CELLS: [Cells; 27] = {
    let mut cells = [Cells::NONE; 27];
    let mut n = 0;
    while n < 9 {
        cells[n] = Cells::rectangle(Cell::at(n, 0), 1, 9);
        cells[9 + n] = Cells::rectangle(Cell::at(0, n), 9, 1);
        cells[18 + n] = Cells::rectangle(Cell::at(n / 3 * 3, n % 3 * 3), 3, 3);
        n += 1;
    }
    cells
};

impl Cell {
    /// Its row, column and box on the classic board.
    pub const fn houses(self) -> [House; 3] {
        [
            House::row(self.row()),
            House::column(self.column()),
            House::block(self.block()),
        ]
    }

    /// The 20 other cells of its row, column and box on the classic board.
    pub const fn peers(self) -> Cells {
        let [row, column, block] = self.houses();
        let seen = row.cells().union(column.cells()).union(block.cells());
        seen.without(self)
    }
}

/// `row 1`, `column 5`, `box 9`, `region 2`, `diagonal 1` or `extra region 4`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = ["row", "column", "box", "region", "diagonal", "extra region"];
        write!(f, "{} {}", kinds[self.kind() as usize], self.number() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Written for House {
    const HIGHEST: u64 = 26;
    type Bits = u8;

    fn to_number(self) -> Option<u64> {
        self.is_classic().then_some(self.index() as u64)
    }

    fn from_number(number: u64) -> Option<Self> {
        Some(Self::from_index(number as usize))
    }

    fn from_name(name: &str) -> Option<Self> {
        let mut all = (0..Self::SLOTS).map(Self::from_slot);
        all.find(|house| house.to_string() == name)
    }

    fn to_binary(self) -> u8 {
        self.0
    }

    fn from_binary(slot: u8) -> Option<Self> {
        (usize::from(slot) < Self::SLOTS).then_some(Self(slot))
    }
}

serde_as_written!(House);
