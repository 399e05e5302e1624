//! What the lessons say.

mod basics;
mod chains;
mod chapter;
mod glossary;
mod patterns;

pub use chapter::{Chapter, Lesson};
pub use glossary::{Term, terms_in};

/// In the order that a person learns them.
pub const CHAPTERS: &[Chapter] = &[
    basics::FIRST_STEPS,
    basics::LOOKING_AHEAD,
    basics::PENCIL_MARKS,
    patterns::FISH,
    patterns::STRONG_LINKS,
    patterns::WINGS,
    patterns::UNIQUENESS,
    chains::CHAINS,
    patterns::SETS,
    chains::FORCING_CHAINS,
];
