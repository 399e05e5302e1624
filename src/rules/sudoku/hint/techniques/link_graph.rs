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

/// Its nodes are the candidates that have a strong link, by their numbers.
pub struct Graph<'a> {
    position: &'a Position,
    links: Links,
    linked: Candidates,
    pub nodes: Numbering,
    /// For each node, those that are true if it is false.
    partners: Vec<Vec<usize>>,
    /// For each node, those that are false if it is true.
    pub rivals: Vec<Vec<usize>>,
}

/// The layer of a node that a search has not reached, and of one that it may not enter.
const UNSEEN: usize = usize::MAX;
const AVOIDED: usize = usize::MAX - 1;

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position, links: Links) -> Self {
        let partners = |of| partners(position, links, of);
        let candidates = position.candidates().iter();
        let linked: Candidates = candidates
            .filter(|&c| partners(c).next().is_some())
            .collect();
        let nodes = Numbering::new(&linked);
        let numbers = |&of| partners(of).map(|partner| nodes.of(partner)).collect();
        let mut graph = Self {
            position,
            links,
            linked,
            partners: nodes.members().iter().map(numbers).collect(),
            rivals: Vec::new(),
            nodes,
        };
        graph.rivals = graph
            .nodes
            .members()
            .iter()
            .map(|&of| graph.weak_links(of))
            .collect();
        graph
    }

    /// The nodes that this graph's links make false if the candidate is true.
    pub fn weak_links(&self, of: Candidate) -> Vec<usize> {
        let rivals = self.position.rivals(of);
        self.numbers(rivals.filter(|rival| self.links != Links::X || rival.digit == of.digit))
    }

    /// Those of these candidates that are nodes.
    pub fn numbers(&self, candidates: impl Iterator<Item = Candidate>) -> Vec<usize> {
        let mut numbers = Vec::with_capacity(16);
        let linked = candidates.filter(|&candidate| self.linked.contains(candidate));
        linked.for_each(|candidate| numbers.push(self.nodes.of(candidate)));
        numbers
    }

    /// The shortest chain of at most `most` nodes from one of `starts`, false, to one of `ends`,
    /// true. The search takes a whole layer of false nodes at a time, and never supposes `avoided`
    /// false on the way.
    pub fn search(
        &self,
        starts: &[usize],
        ends: &[usize],
        avoided: Candidate,
        most: usize,
    ) -> Option<Vec<Candidate>> {
        let mut layers = vec![UNSEEN; self.partners.len()];
        let mut is_true = vec![false; self.partners.len()];
        if self.linked.contains(avoided) {
            layers[self.nodes.of(avoided)] = AVOIDED;
        }
        let mut off = Vec::with_capacity(self.partners.len());
        for &start in starts {
            layers[start] = 0;
            off.push(start);
        }
        let (mut layer, mut done) = (0, 0);
        while done < off.len() && 2 * layer + 2 <= most {
            if layer > 0
                && let Some(chain) = self.retrace(&layers, layer, ends)
            {
                return Some(chain);
            }
            layer += 1;
            for place in std::mem::replace(&mut done, off.len())..done {
                for &on in &self.partners[off[place]] {
                    if std::mem::replace(&mut is_true[on], true) {
                        continue;
                    }
                    for &rival in &self.rivals[on] {
                        if layers[rival] == UNSEEN {
                            layers[rival] = layer;
                            off.push(rival);
                        }
                    }
                }
            }
        }
        None
    }

    /// The way back from the first of `ends` that the `last` layer makes true, if it makes any.
    fn retrace(&self, layers: &[usize], last: usize, ends: &[usize]) -> Option<Vec<Candidate>> {
        let (mut chain, mut ends) = (Vec::new(), ends);
        for layer in (0..=last).rev() {
            let (on, off) = ends.iter().find_map(|&on| {
                let off = self.partners[on]
                    .iter()
                    .find(|&&off| layers[off] == layer)?;
                Some((on, *off))
            })?;
            chain.extend([on, off].map(|node| self.nodes.members()[node]));
            ends = &self.rivals[off];
        }
        chain.reverse();
        Some(chain)
    }
}

/// The candidates that are true if this one is false.
fn partners(position: &Position, links: Links, of: Candidate) -> impl Iterator<Item = Candidate> {
    let (Candidate { cell, digit }, geometry) = (of, position.geometry());
    let in_cell = position
        .digits(cell)
        .without(digit)
        .only()
        .filter(|_| links != Links::X);
    let seats = if links == Links::Y {
        &[]
    } else {
        geometry.seats(cell)
    };
    let in_houses = seats.iter().filter_map(move |seat| {
        let other = geometry.only(seat.house, position.spots(seat.house, digit) & !seat.spot)?;
        Some(Candidate::new(other, digit))
    });
    in_cell
        .map(|other| Candidate::new(cell, other))
        .into_iter()
        .chain(in_houses)
}
