//! Reading a chain a link at a time.

use super::drawing::{Drawing, Role};
use super::explanation::{Explanation, Stage};
use crate::rules::sudoku::hint::candidate::Candidates;

/// The arrows of this many earlier stages stay in view. More would make a tangle.
const TRAIL: usize = 6;

impl Explanation {
    /// The board as it stands at one stage: its link, and all that is known by then.
    pub fn drawing_at(&self, stage: &Stage) -> Drawing {
        let before = |stage: &Stage| self.stages.get(stage.follows?);
        let earlier = std::iter::successors(before(stage), |stage| before(stage));
        let recent = earlier.clone().take(TRAIL);
        let start = Drawing {
            trail: recent
                .flat_map(|stage| stage.drawing.links.clone())
                .collect(),
            ..stage.drawing.clone()
        };
        let others: Candidates = self.drawing.marks.iter().map(|m| m.candidate).collect();
        earlier
            .fold(start, |drawing, stage| {
                drawing.with_marks_of(&stage.drawing)
            })
            .mark(Role::Plain, others)
    }
}
