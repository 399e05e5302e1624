//! The ways out of a second solution.

use crate::rules::sudoku::{Cells, Digit, Digits, House};

/// What follows when at least one of some extra candidates must be true. Unique rectangles, unique
/// loops and BUGs all come to this, and number its types alike.
#[derive(Clone, Copy)]
pub enum Escape {
    /// Type 1: the extras are in one square.
    OneSquare,
    /// Type 2: the extras are all one digit.
    OneDigit,
    /// Type 3: the extras count as one square of a naked set with these squares.
    NakedSet(House, Cells, Digits),
    /// Type 3 from the other side: these digits have too few other places to spare one.
    HiddenSet(House, Cells, Digits),
    /// Type 4: the extras are in two squares, one of which must hold this digit of the house.
    Locked(House, Digit),
}
