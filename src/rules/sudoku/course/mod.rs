//! A course in solving: a lesson on each technique, with a worked example, a drill and a puzzle.

mod data;
mod drill;
mod judge;
mod lesson;
mod practice;
mod problem;
mod puzzle;
mod round;
#[cfg(test)]
mod search;
mod symmetry;
mod text;
mod topic;

#[cfg(test)]
pub use data::example;
pub use drill::Drill;
pub use judge::{Answer, Judgement};
pub use lesson::{ChapterOutline, LessonOutline, LessonPage, outline, topics};
pub use practice::Practice;
pub use problem::needs_marks;
pub use puzzle::puzzle_needing;
pub use round::Round;
pub use text::Term;
pub use topic::Topic;
