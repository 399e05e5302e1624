//! The links that a player draws between candidates. They are notes, and nothing judges them.

use super::drawing::{Drawing, Link, Role};
use super::eureka;
use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    links: Vec<Link>,
    /// The candidate at which the next link starts.
    pen: Option<Candidate>,
    /// Whether the next link is weak.
    pub weak: bool,
}

impl Sketch {
    pub fn pen(&self) -> Option<Candidate> {
        self.pen
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Links that were drawn earlier, with no chain under way.
    pub fn of(links: &[Link]) -> Self {
        Self {
            links: links.to_vec(),
            ..Self::default()
        }
    }

    pub fn is_blank(&self) -> bool {
        self.links.is_empty()
    }

    /// Draws a link to the candidate, and goes on from there with the other kind, as a chain does.
    /// Picking the same candidate again ends the chain.
    pub fn pick(&mut self, to: Candidate) {
        match self.pen.replace(to) {
            Some(from) if from == to => self.pen = None,
            Some(from) => {
                self.links
                    .retain(|old| ![(from, to), (to, from)].contains(&(old.from, old.to)));
                self.links.push(Link {
                    from,
                    to,
                    strong: !self.weak,
                });
                self.weak = !self.weak;
            }
            None => {}
        }
    }

    pub fn take_back(&mut self) {
        if let Some(last) = self.links.pop() {
            (self.pen, self.weak) = (Some(last.from), !last.strong);
        }
    }

    /// The links whose ends are both still among these candidates.
    fn links_among(&self, candidates: Candidates) -> Vec<Link> {
        let is_whole = |link: &Link| candidates.contains(link.from) && candidates.contains(link.to);
        self.links.iter().copied().filter(is_whole).collect()
    }

    pub fn drawing(&self, candidates: Candidates) -> Drawing {
        let links = self.links_among(candidates);
        let ends: Candidates = links.iter().flat_map(|link| [link.from, link.to]).collect();
        Drawing {
            links,
            ..Drawing::default()
        }
        .mark(Role::Other, Candidates::from_iter(self.pen) & candidates)
        .mark(Role::Pattern, ends)
        .mark(Role::Plain, candidates)
    }

    /// Each chain in Eureka notation, on a line of its own.
    pub fn eureka(&self, candidates: Candidates) -> String {
        let links = self.links_among(candidates);
        let chains = links
            .chunk_by(|before, link| before.to == link.from)
            .map(|chain| {
                let rest = chain.iter().map(|link| (link.to.into(), link.strong));
                eureka::write(
                    [(chain[0].from.into(), false)].into_iter().chain(rest),
                    eureka::each_square,
                )
            });
        chains.collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::sudoku::hint::{Candidate, Candidates, Sketch};
    use crate::rules::sudoku::testing::{cell, digit};
    use crate::rules::sudoku::{Cells, Digits};

    fn at(name: &str, value: u8) -> Candidate {
        Candidate::new(cell(name), digit(value))
    }

    fn sketch(picks: &[(&str, u8)]) -> Sketch {
        let mut sketch = Sketch::default();
        picks
            .iter()
            .for_each(|&(name, value)| sketch.pick(at(name, value)));
        sketch
    }

    fn all() -> Candidates {
        Candidates::of(Cells::ALL, Digits::ALL)
    }

    #[test]
    fn links_are_strong_and_weak_by_turns_and_can_be_taken_back() {
        let mut sketch = sketch(&[("r1c1", 1), ("r1c1", 2), ("r1c5", 2), ("r4c5", 2)]);
        assert_eq!(sketch.eureka(all()), "(1=2)r1c1 - (2)r1c5 = (2)r4c5");
        sketch.take_back();
        assert_eq!(sketch.pen(), Some(at("r1c5", 2)));
        assert!(!sketch.is_blank());
        sketch.pick(at("r9c5", 2));
        assert_eq!(sketch.eureka(all()), "(1=2)r1c1 - (2)r1c5 = (2)r9c5");
    }

    #[test]
    fn a_second_pick_ends_a_chain_and_a_link_goes_with_its_candidate() {
        let sketch = sketch(&[
            ("r1c1", 1),
            ("r1c2", 1),
            ("r1c2", 1),
            ("r5c5", 3),
            ("r5c6", 3),
        ]);
        assert_eq!(sketch.eureka(all()), "(1)r1c1 = (1)r1c2\n(3)r5c5 - (3)r5c6");
        assert_eq!(sketch.drawing(all() - at("r1c2", 1).into()).links.len(), 1);
    }
}
