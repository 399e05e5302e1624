//! The games, in pure Rust: no DOM, clock or entropy. Randomness comes in as an `Rng`.

mod bit_set;
pub(crate) mod bulls_and_cows;
pub(crate) mod codebreaking;
pub(crate) mod daily;
pub(crate) mod mastermind;
pub(crate) mod range;
pub(crate) mod record;
mod record_fields;
pub mod sudoku;
pub(crate) mod tic_tac_toe;

pub use bit_set::Members;
