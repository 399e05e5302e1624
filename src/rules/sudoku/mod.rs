//! Classic 9×9 Sudoku.

pub(crate) mod board;
#[cfg(any(test, feature = "worker"))]
pub(crate) mod booklet;
mod cell;
#[cfg(any(test, feature = "worker"))]
pub(crate) mod course;
mod digit;
pub(crate) mod format;
#[cfg(any(test, feature = "web"))]
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod grade;
mod grid;
pub(crate) mod hint;
mod house;
#[cfg(any(test, feature = "web"))]
pub(crate) mod keystroke;
mod rating;
#[cfg(any(test, feature = "worker"))]
pub(crate) mod review;
#[cfg(any(test, feature = "web"))]
pub(crate) mod settings;
pub(crate) mod snapshot;
mod solve;
#[cfg(test)]
pub(crate) mod testing;
mod undecided;

pub use cell::{Cell, Cells};
pub use digit::{Digit, Digits};
pub use format::{Collection, Puzzle, ReadError, read};
pub use generate::generate;
pub use grid::{CandidateState, Grid, Status};
pub use hint::{Candidate, Drawing, Hint, Link, Mark, Role, Step, Technique};
pub use house::House;
pub use rating::{Level, Rating, UnknownLevel};
