//! The shape of the course's text.

use crate::rules::sudoku::course::topic::Topic;

pub struct Chapter {
    pub title: &'static str,
    pub summary: &'static str,
    pub lessons: &'static [Lesson],
}

pub struct Lesson {
    pub title: &'static str,
    /// Close relatives share a lesson, and each has its own example and drill.
    pub topics: &'static [Topic],
    /// Why it works.
    pub idea: &'static str,
    /// How to go about it.
    pub tip: &'static str,
}
