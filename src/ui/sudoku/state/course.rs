//! What the player has done in the course.

use leptos::prelude::*;

use crate::browser::clock;
use crate::rules::sudoku::Technique;
use crate::rules::sudoku::course::{Practice, Topic};
use crate::ui::stored::stored;

#[derive(Clone, Copy)]
pub struct CourseState {
    practice: RwSignal<Practice>,
}

impl CourseState {
    pub fn new() -> Self {
        let practice = stored("sudoku.course", Practice::default);
        Self { practice }
    }

    pub fn practice(self) -> Practice {
        self.practice.get()
    }

    pub fn is_ticked(self, topic: Topic) -> bool {
        self.practice.read().is_ticked(topic)
    }

    pub fn note_reading(self, topic: Topic) {
        self.practice.write().note_reading(topic);
    }

    pub fn note_attempt(self, technique: Technique, right: bool) {
        self.practice
            .write()
            .note_attempt(technique, right, clock::now());
    }
}
