//! The links of a position, and the shortest ways along them.

use super::prelude::*;

/// The strong links that a search may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// The two places of a digit in a house.
    X,
    /// The two digits of a square.
    Y,
    Both,
}

pub struct Graph {
    pub links: Links,
    /// The candidates that have a strong link.
    pub linked: Candidates,
    /// For each candidate, those that are true if it is false.
    partners: Vec<Vec<Candidate>>,
}

impl Graph {
    pub fn new(position: &Position, links: Links) -> Self {
        let candidates = position.candidates();
        let mut partners = vec![Vec::new(); Candidate::COUNT];
        for candidate @ Candidate { cell, digit } in candidates.iter() {
            let in_cell = position.digits(cell).without(digit).only();
            let in_cell = in_cell
                .filter(|_| links != Links::X)
                .map(|d| Candidate::new(cell, d));
            let in_houses = cell.houses().into_iter().filter_map(|house| {
                let other = (position.places(digit) & house.cells())
                    .without(cell)
                    .only()?;
                (links != Links::Y).then_some(Candidate::new(other, digit))
            });
            partners[candidate.index()].extend(in_cell.into_iter().chain(in_houses));
        }
        let linked = candidates
            .iter()
            .filter(|c| !partners[c.index()].is_empty())
            .collect();
        Self {
            links,
            linked,
            partners,
        }
    }

    /// Adds the candidates that are false if this one is true.
    fn add_rivals(&self, set: &mut Candidates, of: Candidate) {
        set[of.digit] |= of.cell.peers();
        if self.links != Links::X {
            let others = !Digits::of(of.digit);
            others
                .iter()
                .for_each(|digit| set[digit].set(of.cell, true));
        }
    }

    pub fn rivals(&self, of: Candidate) -> Candidates {
        let mut rivals = Candidates::NONE;
        self.add_rivals(&mut rivals, of);
        rivals
    }

    /// The shortest chain of at most `most` nodes from one of `starts`, false, to one of `ends`,
    /// true. The search takes a whole layer of candidates at a time, and never supposes `avoided`
    /// false on the way.
    pub fn search(
        &self,
        starts: Candidates,
        ends: Candidates,
        avoided: Candidate,
        most: usize,
    ) -> Option<Vec<Candidate>> {
        let mut layers: Vec<(Candidates, Candidates)> = Vec::new();
        let mut off = starts & self.linked;
        let mut unseen = self.linked - off - avoided.into();
        while !off.is_empty() && 2 * layers.len() + 2 <= most {
            let partners = off.iter().flat_map(|node| &self.partners[node.index()]);
            let on: Candidates = partners.copied().collect();
            layers.push((off, on));
            if layers.len() > 1 && !(on & ends).is_empty() {
                return self.retrace(&layers, ends);
            }
            off = Candidates::NONE;
            on.iter().for_each(|node| self.add_rivals(&mut off, node));
            off = off & unseen;
            unseen = unseen - off;
        }
        None
    }

    fn retrace(
        &self,
        layers: &[(Candidates, Candidates)],
        mut ends: Candidates,
    ) -> Option<Vec<Candidate>> {
        let mut chain = Vec::new();
        for &(off, on) in layers.iter().rev() {
            let true_node = (on & ends).iter().next()?;
            let partners = &self.partners[true_node.index()];
            let false_node = *partners.iter().find(|&&node| off.contains(node))?;
            chain.extend([true_node, false_node]);
            ends = self.rivals(false_node);
        }
        chain.reverse();
        Some(chain)
    }
}
