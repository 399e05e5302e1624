//! Classic 9×9 Sudoku.

pub(crate) mod board;
mod cell;
mod digit;
pub(crate) mod file;
pub(crate) mod generate;
pub(crate) mod grade;
mod grid;
pub(crate) mod hint;
mod house;
pub(crate) mod lesson;
pub(crate) mod play;
mod rating;
mod solve;
#[cfg(test)]
pub(crate) mod testing;

pub use cell::Cell;
pub use digit::Digit;
pub use file::{Collection, Puzzle, ReadError, read};
pub use generate::generate;
pub use grid::Grid;
pub use hint::{Candidate, Step, Technique};
pub use rating::{Level, Rating, UnknownLevel};

pub(crate) use cell::Cells;
pub(crate) use digit::Digits;
pub(crate) use grid::{Standing, Status};
pub(crate) use house::House;
