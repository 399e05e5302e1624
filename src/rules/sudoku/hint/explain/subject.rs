//! Squares, houses and candidates in a sentence. Each name knows what it names, so that a page
//! can light it.

use std::fmt;

use crate::rules::sudoku::hint::candidate::Candidate;
use crate::rules::sudoku::{Cell, Cells, Digit, House, HouseKind, Layout};
use crate::words::{Message, Value, msg};

/// What some words of a sentence stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Square(Cell),
    House(House),
    Candidate(Candidate),
}

impl Subject {
    pub fn cells(self, layout: &Layout) -> Cells {
        match self {
            Self::Square(cell) | Self::Candidate(Candidate { cell, .. }) => Cells::of(cell),
            Self::House(house) => layout.cells_of(house),
        }
    }

    /// The reverse of `Display`, for the subject of a [`Span`](crate::words::Span).
    pub fn read(text: &str) -> Option<Self> {
        Some(match text.split_once('=') {
            None => Self::Square(Cell::from_name(text)?),
            Some(("house", slot)) => Self::House(House::from_slot(slot.parse().ok()?)),
            Some((cell, digit)) => Self::Candidate(Candidate {
                cell: Cell::from_name(cell)?,
                digit: Digit::from_symbol(digit.parse().ok()?)?,
            }),
        })
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(cell) => cell.fmt(f),
            Self::House(house) => write!(f, "house={}", house.slot()),
            Self::Candidate(Candidate { cell, digit }) => write!(f, "{cell}={digit}"),
        }
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::naming(Subject::Square(cell), cell.to_string())
    }
}

/// The name of its square, as the sentence gives the digit in a place of its own.
impl From<Candidate> for Value {
    fn from(candidate: Candidate) -> Self {
        Self::naming(Subject::Candidate(candidate), candidate.cell.to_string())
    }
}

impl From<Digit> for Value {
    fn from(digit: Digit) -> Self {
        digit.to_char().into()
    }
}

impl From<House> for Value {
    fn from(house: House) -> Self {
        Self::naming(Subject::House(house), house.name())
    }
}

impl House {
    /// `row 1`, or `the rising diagonal`.
    pub(crate) fn name(self) -> Message {
        let number = self.number() + 1;
        match self.kind() {
            HouseKind::Row => msg!(house_row, number),
            HouseKind::Column => msg!(house_column, number),
            HouseKind::Box => msg!(house_box, number),
            HouseKind::Region => msg!(house_region, number),
            HouseKind::Diagonal if number == 1 => msg!(house_falling_diagonal),
            HouseKind::Diagonal => msg!(house_rising_diagonal),
            HouseKind::Extra => msg!(house_extra, number),
        }
    }
}

/// `row`, or `diagonal`.
impl From<HouseKind> for Value {
    fn from(kind: HouseKind) -> Self {
        Self::from(match kind {
            HouseKind::Row => msg!(house_kind_row),
            HouseKind::Column => msg!(house_kind_column),
            HouseKind::Box => msg!(house_kind_box),
            HouseKind::Region => msg!(house_kind_region),
            HouseKind::Diagonal => msg!(house_kind_diagonal),
            HouseKind::Extra => msg!(house_kind_extra),
        })
    }
}
