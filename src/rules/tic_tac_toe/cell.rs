//! The nine squares, and how a player names one.

use std::fmt;
use std::str::FromStr;

use crate::rules::bit_set::bit_set;
use crate::rules::numerals::digit_value;
use crate::words::{Message, Value, msg};

/// One of the nine squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

bit_set! {
    /// A set of squares.
    Cells(u16) of 9 Cell
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a row and a column.
    Unreadable,
    /// The board has no such row and column.
    Missing(usize, usize),
    /// The square has been played.
    Taken(Cell),
    /// The round has an outcome.
    Over,
}

impl MoveError {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Unreadable => msg!(noughts_unreadable),
            Self::Missing(row, column) => msg!(noughts_missing, row, column),
            Self::Taken(square) => msg!(noughts_taken, square),
            Self::Over => msg!(noughts_over),
        }
    }
}

impl Cell {
    /// Rows and columns count from 0.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < 3 && column < 3).then(|| Self::from_index(row * 3 + column))
    }

    /// From 0, at the top.
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// From 0, at the left.
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    /// Its place in reading order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }
}

/// The row, then the column: `0 2`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row(), self.column())
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

/// Reads `0 2`, and `02`, `0,2` or `(0, 2)`.
impl FromStr for Cell {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let mut digits = text
            .chars()
            .filter(|&written| !written.is_whitespace() && !",，、،()（）".contains(written))
            .map(|written| digit_value(written).map(usize::from));
        match (digits.next(), digits.next(), digits.next()) {
            (Some(Some(row)), Some(Some(column)), None) => {
                Self::at(row, column).ok_or(MoveError::Missing(row, column))
            }
            _ => Err(MoveError::Unreadable),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_a_row_and_then_a_column() {
        for text in ["1 2", "12", " 1,2 ", "(1, 2)", "１　２", "۱ ۲"] {
            assert_eq!(text.parse(), Ok(Cell::from_index(5)), "{text}");
        }
    }

    #[test]
    fn a_missing_square_is_named() {
        assert_eq!("3 0".parse::<Cell>(), Err(MoveError::Missing(3, 0)));
    }

    #[test]
    fn anything_else_is_no_move() {
        for text in ["", "1", "1 1 1", "a b", "-1 0", "10 2"] {
            assert_eq!(text.parse::<Cell>(), Err(MoveError::Unreadable), "{text}");
        }
    }
}
