//! Classic 9×9 Sudoku.

pub(crate) mod board;
mod cell;
mod digit;
pub(crate) mod file;
mod grid;
mod house;
pub(crate) mod play;
mod solve;
#[cfg(test)]
pub(crate) mod testing;

pub use cell::Cell;
pub use digit::Digit;
pub use file::{Collection, Puzzle, ReadError, read};
pub use grid::Grid;

pub(crate) use cell::Cells;
pub(crate) use digit::Digits;
pub(crate) use grid::{Standing, Status};
pub(crate) use house::House;
