//! The games, in pure Rust: no DOM, clock or entropy. Randomness comes in as an `Rng`.

mod bit_set;
pub mod codebreaking;
#[cfg(any(test, feature = "web"))]
pub(crate) mod daily;
pub(crate) mod fingerprint;
#[cfg(any(feature = "web", test))]
mod ledger;
pub(crate) mod link;
pub(crate) mod range;
pub(crate) mod record;
pub mod sudoku;
pub mod tic_tac_toe;

pub use bit_set::Members;
