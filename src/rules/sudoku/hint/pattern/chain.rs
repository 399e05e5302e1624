//! Strong links, each joined to the next by a weak one.

use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Cells, Digit, House};

/// That the digit is in one of these squares. A node of several squares is a group.
#[derive(Clone, Copy, PartialEq)]
pub struct Node {
    pub cells: Cells,
    pub digit: Digit,
}

impl Node {
    pub fn candidates(self) -> Candidates {
        Candidates::of_digit(self.cells, self.digit)
    }

    /// The candidates that are false if it is true.
    pub fn rivals(self, position: &Position) -> Candidates {
        let each = self
            .candidates()
            .iter()
            .map(|member| position.rivals(member).collect());
        each.reduce(|all: Candidates, rivals| all & rivals)
            .unwrap_or_default()
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            cells: Cells::of(cell),
            digit,
        }
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, PartialEq)]
pub struct StrongLink {
    pub from: Node,
    pub to: Node,
    /// The house that has no other place for the digit. With none, the ends are the two
    /// candidates of a square.
    pub house: Option<House>,
}

/// One of a chain's ends is true. In a cycle the ends are rivals too, so every weak link has a
/// true end.
#[derive(Clone)]
pub struct Chain {
    /// Never empty.
    pub links: Vec<StrongLink>,
    pub is_cycle: bool,
}

impl Chain {
    pub fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    pub fn weak_links(&self) -> impl Iterator<Item = [Node; 2]> {
        let [first, last] = self.ends();
        let joins = self.links.windows(2).map(|two| [two[0].to, two[1].from]);
        joins.chain(self.is_cycle.then_some([last, first]))
    }

    /// The digit of a chain that has only one.
    pub fn only_digit(&self) -> Option<Digit> {
        let digit = self.links[0].from.digit;
        let keeps_it = |link: &StrongLink| link.from.digit == digit && link.to.digit == digit;
        self.links.iter().all(keeps_it).then_some(digit)
    }
}
