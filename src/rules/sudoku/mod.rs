//! Classic 9×9 Sudoku.

pub(crate) mod board;
mod cell;
pub(crate) mod course;
mod digit;
pub(crate) mod format;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod grade;
mod grid;
pub(crate) mod hint;
mod house;
mod rating;
mod solve;
#[cfg(test)]
pub(crate) mod testing;

pub use cell::Cell;
pub use digit::Digit;
pub use format::{Collection, Puzzle, ReadError, read};
pub use generate::generate;
pub use grid::Grid;
pub use hint::{Candidate, Step, Technique};
pub use rating::{Level, Rating, UnknownLevel};

pub(crate) use cell::Cells;
pub(crate) use digit::Digits;
pub(crate) use grid::{CandidateState, Status};
pub(crate) use house::House;
