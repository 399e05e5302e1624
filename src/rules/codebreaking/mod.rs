//! One engine for both guessing games: a code space and a kind of feedback.

mod answering;
pub mod challenge;
mod clue;
pub mod coach;
mod code;
mod game;
mod round;
mod score;
mod space;
mod statistics;
pub mod strategy;
#[cfg(test)]
pub mod testing;
mod typed;

pub use clue::Clue;
pub use code::{Code, Symbol, Symbols};
pub use game::{Game, Preferences, Rules};
pub use round::{Mistake, Note, Origin, Phase, Round};
pub use score::{Answer, Counts, Feedback, Mark, Marks, score};
pub use space::Space;
pub use statistics::{Statistics, Tally};
