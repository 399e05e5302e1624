//! Choosing a guess. docs/strategies.md says what is proved.

mod advice;
mod heuristic;
mod position;
mod probe;
mod search;
mod symmetry;
mod table;
#[cfg(test)]
pub(super) mod testing;

pub(super) use advice::Adviser;
pub use advice::{Advice, Quality, advise};
pub(super) use heuristic::information;
pub use position::Position;
pub(super) use position::possible_secrets;
pub(super) use probe::part_sizes;
pub(super) use search::Cost;
