//! Strong links on one digit.

use super::search::{BOXES, HOUSES, Search, seeing_all, subsets, union};
use crate::rules::sudoku::{Candidate, Cell, Cells, Digit, Digits};

/// A house's digit is in one end or the other. An end of several squares is a group.
#[derive(Clone, Copy)]
pub struct Link {
    pub house: usize,
    pub from: Cells,
    pub to: Cells,
}

impl Link {
    pub fn is_plain(&self) -> bool {
        (self.from | self.to).len() == 2
    }

    pub fn is_in_box(&self) -> bool {
        BOXES.contains(&self.house)
    }
}

impl Search<'_> {
    /// Each way round. An end is one square, or a group that shares both a line and a box.
    pub fn links(&self, digit: Digit) -> Vec<Link> {
        let is_end = |end: Cells| {
            let shared = self.houses.iter().filter(|&&house| end.is_subset(house));
            !end.is_empty() && shared.count() > 1
        };
        let mut links = Vec::new();
        for house in HOUSES {
            let places = self.places(digit, house);
            if places.len() == 2 || !is_end(places) {
                for from in (1..=3).flat_map(|size| subsets(places, size)) {
                    let to = places - from;
                    if is_end(from) && is_end(to) {
                        links.push(Link { house, from, to });
                    }
                }
            }
        }
        links
    }

    /// Chains of so many links on one digit, where the end of each sees the start of the next.
    pub fn strong_links(&mut self, length: usize, has_shape: &dyn Fn(&[Link]) -> bool) {
        for digit in Digit::all() {
            let links = self.links(digit);
            let mut chains: Vec<Vec<Link>> = links.iter().map(|&link| vec![link]).collect();
            while let Some(chain) = chains.pop() {
                let (first, last) = (chain[0], chain[chain.len() - 1]);
                if chain.len() < length {
                    let used = union(chain.iter().map(|link| link.from | link.to));
                    let seen = seeing_all(last.to);
                    let goes_on = |next: &&Link| {
                        next.from.is_subset(seen) && !(next.from | next.to).intersects(used)
                    };
                    let longer = |&next| [&chain[..], &[next]].concat();
                    chains.extend(links.iter().filter(goes_on).map(longer));
                } else if has_shape(&chain) {
                    self.one_is(first.from | last.to, digit);
                }
            }
        }
    }

    pub fn colouring(&mut self) {
        for Candidate { cell, digit } in self.position.candidates().iter() {
            let links: Vec<_> = self
                .links(digit)
                .into_iter()
                .filter(Link::is_plain)
                .collect();
            let spread = |colour: Cells| {
                union(
                    links
                        .iter()
                        .filter(|link| link.from.is_subset(colour))
                        .map(|link| link.to),
                )
            };
            let mut first = Cells::of(cell);
            while !spread(spread(first)).is_subset(first) {
                first |= spread(spread(first));
            }
            let seeing = |colour: Cells| union(colour.iter().map(Cell::peers));
            let both = seeing(first) & seeing(spread(first));
            self.remove(both - first - spread(first), Digits::of(digit));
            if seeing(first).intersects(first) {
                self.remove(first, Digits::of(digit));
            }
        }
    }
}
