//! The solver that reasons as a player does, one explained step at a time.
//!
//! A technique is a function from a [`Position`] to its [`Finding`]s, and `ladder` puts the
//! techniques in order. A finding is typed data, from which `explain` makes a [`Step`]: a drawing,
//! and words.

mod advice;
mod analysis;
mod candidate;
mod effect;
mod explain;
mod finding;
mod geometry;
pub(super) mod ladder;
mod library;
mod pattern;
mod pencil_grid;
mod position;
mod rulebook;
mod sight;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;

pub use advice::{Hint, hint};
pub use analysis::{all_steps, instances, other_hint, singles, solving_path};
pub use candidate::{Candidate, Candidates};
pub use effect::Effect;
pub use explain::{Drawing, Explanation, Link, Mark, Role, Sketch, Stage, Subject, Symbol};
pub use finding::Finding;
pub use pencil_grid::pencil_grid;
pub use position::Position;
pub use step::Step;
pub use technique::Technique;
pub use techniques::drills::beyond_the_ladder;
