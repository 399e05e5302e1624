//! How the computer chooses a guess. docs/strategies.md says what is proved.

pub(super) mod advice;
mod heuristic;
mod position;
mod price;
mod probe;
mod replay;
mod search;
mod symmetry;
mod table;
#[cfg(test)]
pub(super) mod testing;
#[cfg(test)]
mod tests;
mod tree;

pub(super) use advice::Adviser;
pub use advice::next_guess;
pub(super) use advice::{Advice, Quality};
pub(super) use heuristic::information;
pub use position::Position;
pub(super) use position::{narrow, possible_secrets};
pub(super) use price::Cost;
pub(super) use probe::part_sizes;
pub use replay::Replay;
pub use tree::Tree;
