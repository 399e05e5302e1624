//! What a technique returns: a deduction as data, with no word in it.

use super::candidate::{Candidate, Candidates};
use super::effect::Effect;
use super::pattern::Pattern;
use super::technique::Technique;
use crate::rules::sudoku::Rating;

pub struct Finding {
    pub technique: Technique,
    pub rating: Rating,
    /// What was seen, and so why the effect follows.
    pub(super) pattern: Pattern,
    pub effect: Effect,
}

impl Finding {
    pub(super) fn new(technique: Technique, pattern: Pattern, effect: Effect) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            pattern,
            effect,
        }
    }

    pub(super) fn placing(technique: Technique, pattern: Pattern, placed: Candidate) -> Self {
        Self::new(technique, pattern, Effect::Place(placed))
    }

    /// A finding, unless there is nothing to remove.
    pub(super) fn removing(
        technique: Technique,
        pattern: Pattern,
        removed: Candidates,
    ) -> Option<Self> {
        (!removed.is_empty()).then(|| Self::new(technique, pattern, Effect::Remove(removed)))
    }

    /// Rates it this many tenths above the plainest form of its technique.
    pub(super) fn harder_by(mut self, tenths: u8) -> Self {
        self.rating = self.rating.plus(tenths);
        self
    }
}
