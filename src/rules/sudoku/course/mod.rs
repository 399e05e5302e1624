//! A course in solving: a lesson on each technique, with a worked example, a drill and a puzzle.

mod data;
mod drill;
#[cfg(any(test, feature = "web"))]
mod drill_board;
mod judge;
mod lesson;
mod practice;
mod problem;
mod puzzle;
#[cfg(any(test, feature = "web"))]
mod round;
#[cfg(test)]
mod search;
mod symmetry;
mod text;
mod topic;

#[cfg(test)]
pub use data::example;
pub use lesson::topics;
pub use practice::Practice;
pub use puzzle::puzzle_needing;
pub use topic::Topic;
#[cfg(feature = "worker")]
pub use {
    drill::Drill,
    judge::{Answer, Judgement},
    lesson::{ChapterOutline, LessonPage, outline},
};
#[cfg(feature = "web")]
pub use {drill_board::needs_marks, lesson::LessonOutline, round::Round, text::Term};
