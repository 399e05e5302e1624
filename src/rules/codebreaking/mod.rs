//! One engine for both guessing games: a code space and a kind of feedback.

pub mod coach;
pub mod strategy;
