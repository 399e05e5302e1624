//! One engine for both guessing games: a code space and a kind of feedback.

mod clue;
pub mod coach;
mod code;
mod score;
mod space;
pub mod strategy;

pub use clue::Clue;
pub use code::{Code, Symbol, Symbols};
pub use score::{Answer, Counts, Feedback, Mark, Marks, score};
pub use space::Space;
