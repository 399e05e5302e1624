//! The part of a step that the reader is on.

use leptos::prelude::*;

use crate::rules::sudoku::Candidate;
use crate::rules::sudoku::hint::{Explanation, Stage, Subject};
use crate::ui::words::{Translate, t};
use crate::words::{Message, Span};

/// How a step is being read.
#[derive(Clone, Copy, Default)]
pub struct Spotlight {
    /// 0 for the summary, then each link of a chain, then the summary again.
    page: RwSignal<usize>,
    /// What the name that was last touched stands for.
    pub lit: RwSignal<Option<Subject>>,
    /// Whether the words point at the drawing, in place of giving coordinates.
    pub is_plain: bool,
}

impl Spotlight {
    pub fn for_reader(self, is_expert: bool) -> Self {
        let is_plain = !is_expert;
        Self { is_plain, ..self }
    }

    /// Call it before showing another step.
    pub fn restart(self) {
        self.turn_to(0);
    }

    pub fn page(self) -> usize {
        self.page.get()
    }

    pub fn turn_to(self, page: usize) {
        self.page.set(page);
        self.lit.set(None);
    }

    pub fn stage(self, explanation: &Explanation) -> Option<&Stage> {
        explanation.stages.get(self.page().checked_sub(1)?)
    }

    /// Whether the board's edges must be numbered for a reader who is given these plain words.
    pub fn needs_numbers(self, plain: &Message) -> bool {
        !self.is_plain || plain.spans().iter().any(|span| span.subject.is_some())
    }

    /// The expert's words for a screen reader, which has no drawing to go by.
    pub fn spoken(self, words: &Message) -> String {
        self.spans(words).map(|(words, _)| words).collect()
    }

    /// The words, cut where they name something that can be lit.
    pub fn spans(self, words: &Message) -> impl Iterator<Item = (String, Option<Subject>)> + use<> {
        let read = move |Span { words, subject }: Span| {
            let subject = subject.as_deref().and_then(Subject::read);
            match subject {
                Some(Subject::Square(cell) | Subject::Candidate(Candidate { cell, .. }))
                    if self.is_plain =>
                {
                    let (row, column) = (cell.row() + 1, cell.column() + 1);
                    (t!(plain_square, row, column), subject)
                }
                _ => (words, subject),
            }
        };
        words.spans().into_iter().map(read)
    }
}
