//! Alternating chains and cycles.

use super::search::Search;
use crate::rules::sudoku::hint::Candidates;
use crate::rules::sudoku::{Candidate, Cells, Digits};

/// The strong links that a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Strong {
    InHouses,
    InSquares,
    Both,
}

/// The candidates that clash with this one.
fn clashing(Candidate { cell, digit }: Candidate) -> Candidates {
    Candidates::of_digit(cell.peers(), digit)
        | Candidates::of(Cells::of(cell), Digits::ALL.without(digit))
}

impl Search<'_> {
    /// The candidates that are true if this one is false.
    fn partners(&self, Candidate { cell, digit }: Candidate, strong: Strong) -> Vec<Candidate> {
        let in_square = self.position.digits(cell).without(digit).only();
        let in_square = in_square.filter(|_| strong != Strong::InHouses);
        let places = self.position.places(digit).without(cell);
        let in_houses = cell
            .houses()
            .into_iter()
            .filter_map(|house| (places & house.cells()).only());
        let in_houses = in_houses.filter(|_| strong != Strong::InSquares);
        let partners = in_houses.map(|other| Candidate::new(other, digit));
        partners
            .chain(in_square.map(|other| Candidate::new(cell, other)))
            .collect()
    }

    /// Follows the shortest chain from each candidate, supposed false, to each that it makes true.
    pub fn chains(&mut self, strong: Strong, is_cycle: bool) {
        let candidates = self.position.candidates();
        let weak = |from: Candidate| match strong {
            Strong::Both => clashing(from) & candidates,
            _ => Candidates::of_digit(from.cell.peers(), from.digit) & candidates,
        };
        for start in candidates.iter() {
            let mut reached = Candidates::from(start);
            let mut chains = std::collections::VecDeque::from([vec![start]]);
            while let Some(chain) = chains.pop_front() {
                for end in self.partners(chain[chain.len() - 1], strong) {
                    if chain.contains(&end) {
                        continue;
                    }
                    let has_shape = if is_cycle {
                        weak(end).contains(start)
                    } else {
                        strong == Strong::Both || end.digit == start.digit
                    };
                    if chain.len() > 1 && has_shape {
                        self.found.removed |= clashing(start) & clashing(end) & candidates;
                    }
                    for next in (weak(end) - reached)
                        .iter()
                        .filter(|next| !chain.contains(next))
                    {
                        reached.set(next, true);
                        chains.push_back([&chain[..], &[end, next]].concat());
                    }
                }
            }
        }
    }
}
