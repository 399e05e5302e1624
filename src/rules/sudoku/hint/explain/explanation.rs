//! An explanation, ready to be shown whole or a link at a time.

use serde::{Deserialize, Serialize};

use super::drawing::{Drawing, Role, Symbol};
use crate::rules::sudoku::Cells;
use crate::rules::sudoku::hint::candidate::Candidates;
use crate::words::Message;

/// The arrows of this many earlier stages stay in view. More would make a tangle.
const TRAIL: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Where to look, without giving the step away.
    pub look: Message,
    /// The squares to shade for `look`.
    pub focus: Cells,
    pub reason: Message,
    pub conclusion: Message,
    pub drawing: Drawing,
    /// What each symbol in the drawing means.
    pub key: Vec<(Symbol, Message)>,
    /// A chain, a link at a time, where `reason` only sums it up.
    pub stages: Vec<Stage>,
    /// The conclusion in the notation of forums: `r1c2=5` or `r1c23<>5`.
    pub shorthand: String,
    /// The chain in the notation of forums.
    pub eureka: Option<String>,
}

/// A link of a chain, with its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// How many suppositions it lies under.
    pub depth: usize,
    /// The latest stage that still holds here, as those of a finished case do not.
    pub follows: Option<usize>,
    pub text: Message,
    /// What it adds to the drawing.
    pub drawing: Drawing,
}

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
