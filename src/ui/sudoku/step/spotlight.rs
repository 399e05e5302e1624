//! What a step's words and its drawing share.

use leptos::prelude::*;

use crate::rules::sudoku::hint::{Explanation, Stage, Subject};

/// The part of a step that the reader is on.
#[derive(Clone, Copy, Default)]
pub struct Spotlight {
    /// 0 for the summary, then each link of a chain, then the summary again.
    pub(super) page: RwSignal<usize>,
    /// What the name that was last touched stands for.
    pub(super) lit: RwSignal<Option<Subject>>,
}

impl Spotlight {
    /// Call it before showing another step.
    pub fn restart(self) {
        self.turn_to(0);
    }

    pub(super) fn turn_to(self, page: usize) {
        self.page.set(page);
        self.lit.set(None);
    }

    pub(super) fn stage(self, explanation: &Explanation) -> Option<&Stage> {
        explanation.stages.get(self.page.get().checked_sub(1)?)
    }
}
