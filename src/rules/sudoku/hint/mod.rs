//! The solver that reasons as a player does, one explained step at a time.
//!
//! A technique is a function from a [`Position`] to its [`Finding`]s, and [`ladder`] puts the
//! techniques in order. A finding is typed data, from which `explain` makes a [`Step`]: a drawing,
//! and words.

mod advice;
#[cfg(any(test, feature = "worker"))]
mod analysis;
mod candidate;
mod effect;
mod explain;
mod finding;
pub(super) mod ladder;
mod pattern;
#[cfg(any(test, feature = "web"))]
mod pencil_grid;
mod position;
mod sets;
mod step;
mod survey;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use advice::Hint;
pub use candidate::Candidate;
pub use explain::{Drawing, Link, Mark, Role};
pub use position::Position;
pub use step::Step;
pub use technique::Technique;
#[cfg(any(test, feature = "worker"))]
pub use {
    advice::hint,
    analysis::{all_steps, other_hint, singles, solving_path},
    candidate::Candidates,
    effect::Effect,
    explain::Explanation,
    finding::Finding,
    survey::instances,
    techniques::drills::beyond_the_ladder,
};
#[cfg(any(test, feature = "web"))]
pub use {
    explain::{Sketch, Stage, Subject, Symbol},
    pencil_grid::pencil_grid,
};
