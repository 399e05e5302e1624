//! What a technique returns. Grading needs only the effect, so words are made on demand.

use super::candidate::{Candidate, Candidates};
use super::position::Position;
use super::step::{Explanation, Link, Role, Step};
use super::{Technique, sets, words};
use crate::rules::sudoku::{Cell, Cells, Digit, House, Rating};

/// After a reason of more bytes than this, a phone would not show the conclusion, so it goes first.
const LONG_REASON: usize = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Place(Candidate),
    Remove(Candidates),
}

pub struct Finding {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect,
    explain: Box<dyn FnOnce(&Position) -> Explanation>,
}

impl Finding {
    /// `explain` gives the reason; the conclusion is added to it.
    pub fn new(
        technique: Technique,
        effect: Effect,
        explain: impl FnOnce(&Position) -> Explanation + 'static,
    ) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            effect,
            explain: Box::new(explain),
        }
    }

    /// A finding, unless there is nothing to remove.
    pub fn removing(
        technique: Technique,
        removed: Candidates,
        explain: impl FnOnce(&Position) -> Explanation + 'static,
    ) -> Option<Self> {
        (!removed.is_empty()).then(|| Self::new(technique, Effect::Remove(removed), explain))
    }

    /// Rates it this many tenths above the plainest form of its technique.
    pub fn harder_by(mut self, tenths: u8) -> Self {
        self.rating = self.rating.plus(tenths);
        self
    }

    pub fn into_step(self, position: &Position) -> Step {
        let mut explanation = (self.explain)(position);
        let (place, remove, conclusion) = match self.effect {
            Effect::Place(placed) => (Some(placed), Candidates::NONE, words::is(placed)),
            Effect::Remove(set) => (None, set, format!("remove {}", words::removal(set))),
        };
        explanation.text = match explanation.text {
            reason if reason.len() > LONG_REASON => format!("Conclusion: {conclusion}. {reason}"),
            reason => format!("{reason} So {conclusion}."),
        };
        Step {
            technique: self.technique,
            rating: self.rating,
            place,
            remove: remove.iter().collect(),
            candidates: Cell::all().map(|cell| position.digits(cell)).collect(),
            explanation,
        }
    }
}

/// The first of the findings with the lowest rating.
pub fn easiest(findings: impl IntoIterator<Item = Finding>) -> Option<Finding> {
    findings.into_iter().min_by_key(|finding| finding.rating)
}

impl Explanation {
    pub(super) fn new(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    pub(super) fn look(self, look: String, focus: Cells) -> Self {
        Self {
            look,
            focus,
            ..self
        }
    }

    pub(super) fn look_in(self, house: House) -> Self {
        self.look(format!("Look at {house}."), house.cells())
    }

    pub(super) fn look_at_digit(self, position: &Position, digit: Digit) -> Self {
        let look = format!("Look at the places left for {digit}.");
        self.look(look, position.places(digit))
    }

    /// Names the boxes of these squares, and what to look for there.
    pub(super) fn look_around(self, cells: Cells, sought: &str) -> Self {
        let look = format!("Look in {} for {sought}.", words::and(cells.blocks()));
        self.look(look, sets::cells_of(cells.blocks()))
    }

    pub(super) fn houses(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses.extend(houses);
        self
    }

    /// A candidate keeps the first role that it is given.
    pub(super) fn mark(mut self, role: Role, candidates: impl Into<Candidates>) -> Self {
        let marked = self.marks.iter().map(|&(marked, _)| marked).collect();
        let new = candidates.into() - marked;
        self.marks.extend(new.iter().map(|new| (new, role)));
        self
    }

    pub(super) fn link(mut self, from: Candidate, to: Candidate, strong: bool) -> Self {
        let link = Link { from, to, strong };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
        self
    }

    /// An arrow between the first members of two groups, unless one is empty.
    pub(super) fn link_groups(self, from: Candidates, to: Candidates, strong: bool) -> Self {
        match from.iter().zip(to.iter()).next() {
            Some((from, to)) => self.link(from, to, strong),
            None => self,
        }
    }
}
