//! The course as the page shows it: its outline, and a page for each topic.

use serde::{Deserialize, Serialize};

use super::data;
use super::problem::Problem;
use super::text::{CHAPTERS, Chapter, Lesson, Term, terms_in};
use super::topic::Topic;
use crate::rules::sudoku::hint::instances;
use crate::rules::sudoku::{Grid, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChapterOutline {
    pub title: String,
    pub summary: String,
    pub lessons: Vec<LessonOutline>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonOutline {
    pub title: String,
    pub topics: Vec<Topic>,
}

impl From<&Lesson> for LessonOutline {
    fn from(lesson: &Lesson) -> Self {
        Self {
            title: lesson.title.into(),
            topics: lesson.topics.into(),
        }
    }
}

pub fn outline() -> Vec<ChapterOutline> {
    let outline = |chapter: &Chapter| ChapterOutline {
        title: chapter.title.into(),
        summary: chapter.summary.into(),
        lessons: chapter.lessons.iter().map(LessonOutline::from).collect(),
    };
    CHAPTERS.iter().map(outline).collect()
}

/// Every topic, in the order of the course.
pub fn topics() -> impl Iterator<Item = Topic> {
    lessons().flat_map(|(_, lesson)| lesson.topics).copied()
}

fn lessons() -> impl Iterator<Item = (&'static Chapter, &'static Lesson)> {
    let of = |chapter: &'static Chapter| chapter.lessons.iter().map(move |each| (chapter, each));
    CHAPTERS.iter().flat_map(of)
}

/// A lesson, with the worked example of one of its topics.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonPage {
    pub topic: Topic,
    pub chapter: String,
    pub lesson: LessonOutline,
    pub idea: String,
    pub tip: String,
    pub terms: Vec<Term>,
    pub example: Example,
    /// Whether [`puzzle_needing`](super::puzzle_needing) has one for the topic.
    pub has_puzzle: bool,
    pub previous: Option<LessonOutline>,
    pub next: Option<LessonOutline>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub givens: Grid,
    pub step: Step,
}

impl LessonPage {
    pub fn new(topic: Topic) -> Self {
        let lessons: Vec<_> = lessons().collect();
        let teaches = |(_, lesson): &(_, &Lesson)| lesson.topics.contains(&topic);
        let index = lessons.iter().position(teaches);
        let index = index.expect("a test finds a lesson on every topic");
        let outline = |index: usize| lessons.get(index).map(|&(_, lesson)| lesson.into());
        let (chapter, lesson) = lessons[index];
        let example = Example::of(topic);
        Self {
            topic,
            chapter: chapter.title.into(),
            lesson: lesson.into(),
            idea: lesson.idea.into(),
            tip: lesson.tip.into(),
            terms: terms_in(&format!("{} {} {}", lesson.idea, lesson.tip, example.step)),
            example,
            has_puzzle: matches!(topic, Topic::Technique(t) if !data::puzzles(t).is_empty()),
            previous: index.checked_sub(1).and_then(outline),
            next: outline(index + 1),
        }
    }
}

impl Example {
    fn of(topic: Topic) -> Self {
        let (technique, problem) = match topic {
            Topic::Rules => borrowed(Technique::NakedSingle),
            Topic::Candidates => borrowed(Technique::NakedPair),
            Topic::Technique(technique) => (technique, data::example_problem(technique)),
        };
        let position = problem.position();
        let plainest = instances(&position, technique).into_iter().next();
        let finding = plainest.expect("a test finds the technique in every example");
        Self {
            givens: problem.givens,
            step: finding.step(&position),
        }
    }
}

/// A topic that is no technique is shown by a plain one that rests on it, on a position that the
/// technique's own lesson does not use.
fn borrowed(technique: Technique) -> (Technique, Problem) {
    (technique, data::drill_problems(technique).swap_remove(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_is_in_one_lesson() {
        let lessons = outline().into_iter().flat_map(|chapter| chapter.lessons);
        let mut taught: Vec<Topic> = lessons.flat_map(|lesson| lesson.topics).collect();
        taught.sort();
        let techniques = Technique::ALL.iter().copied().map(Topic::Technique);
        let all = [Topic::Rules, Topic::Candidates]
            .into_iter()
            .chain(techniques);
        assert_eq!(taught, all.collect::<Vec<_>>());
    }

    #[test]
    fn a_lesson_defines_its_words_and_works_through_the_very_technique_asked_for() {
        for topic in topics() {
            let page = LessonPage::new(topic);
            assert!(page.terms.len() > 1, "{topic:?}");
            if let Topic::Technique(technique) = topic {
                assert_eq!(page.example.step.technique, technique);
            }
        }
    }

    #[test]
    fn the_lessons_lead_from_the_rules_to_forcing_chains() {
        let mut page = LessonPage::new(Topic::Rules);
        assert_eq!(page.previous, None);
        while let Some(next) = &page.next {
            let next = LessonPage::new(next.topics[0]);
            assert_eq!(next.previous, Some(page.lesson));
            page = next;
        }
        assert_eq!(page.chapter, "Forcing chains");
    }
}
