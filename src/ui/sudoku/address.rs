//! The pages of the course, as the address names them.

use crate::rules::sudoku::Technique;
use crate::rules::sudoku::course::Topic;
use crate::ui::route::Page;

const DRILL: &str = "/practise";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Address {
    Overview,
    Lesson(Topic),
    Drill(Technique),
}

impl Address {
    /// Reads what follows the course's own path.
    pub fn parse(payload: &str) -> Option<Self> {
        let payload = payload.trim_end_matches('/');
        match payload.strip_suffix(DRILL) {
            Some(slug) => Topic::from_slug(slug).map(Self::to_practise),
            None if payload.is_empty() => Some(Self::Overview),
            None => Topic::from_slug(payload).map(Self::Lesson),
        }
    }

    /// The topic's drill or, if it has none, its lesson.
    pub fn to_practise(topic: Topic) -> Self {
        topic.drilled().map_or(Self::Lesson(topic), Self::Drill)
    }

    pub fn href(self) -> String {
        let course = Page::Course.href();
        match self {
            Self::Overview => course,
            Self::Lesson(topic) => format!("{course}/{}", topic.slug()),
            Self::Drill(technique) => format!("{course}/{}{DRILL}", Topic::from(technique).slug()),
        }
    }
}
