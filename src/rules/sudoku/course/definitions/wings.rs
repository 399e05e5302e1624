//! Wings, almost locked sets and aligned pairs.

use std::ops::RangeInclusive;

use super::links::Link;
use super::search::{HOUSES, Search, choices, seeing_all, subsets};
use crate::rules::sudoku::hint::Candidates;
use crate::rules::sudoku::{Candidate, Cells, Digit, Digits};

impl Search<'_> {
    pub fn wings(&mut self, pivot_has_z: bool) {
        let position = self.position;
        for pivot in position.cells_with(2 + usize::from(pivot_has_z)) {
            for pincers in choices(&Vec::from_iter(position.cells_with(2) & pivot.peers()), 2) {
                let [first, second] = [pincers[0], pincers[1]].map(|cell| position.digits(cell));
                let Some(z) = (first & second).only() else {
                    continue;
                };
                let xy = (first | second).without(z);
                if position.digits(pivot) == if pivot_has_z { xy.with(z) } else { xy } {
                    self.one_is(
                        Cells::from_iter(pincers).with(pivot) & position.places(z),
                        z,
                    );
                }
            }
        }
    }

    pub fn w_wings(&mut self) {
        let position = self.position;
        for x in Digit::all() {
            for link in self.links(x).into_iter().filter(Link::is_plain) {
                let pairs = (position.cells_with(2) & position.places(x)) - link.from - link.to;
                for first in pairs & seeing_all(link.from) {
                    for second in (pairs & seeing_all(link.to)).without(first) {
                        if position.digits(first) == position.digits(second) {
                            for z in position.digits(first).without(x) {
                                self.one_is(Cells::of(first).with(second), z);
                            }
                        }
                    }
                }
            }
        }
    }

    /// In a wing, both digits of the lone square are in the other set.
    pub fn almost_locked(
        &mut self,
        small: RangeInclusive<usize>,
        large: RangeInclusive<usize>,
        is_wing: bool,
    ) {
        let position = self.position;
        let sets = |sizes: RangeInclusive<usize>| -> Vec<(Cells, Digits)> {
            let in_house = |house| {
                let open = self.open(house);
                sizes.clone().flat_map(move |size| subsets(open, size))
            };
            let sets = HOUSES
                .flat_map(in_house)
                .map(|cells| (cells, position.digits_in(cells)));
            sets.filter(|(cells, digits)| digits.len() == cells.len() + 1)
                .collect()
        };
        let (small, large) = (sets(small), sets(large));
        for &(first, digits) in &small {
            let sees = Candidates::from_fn(Digits::ALL, |x| seeing_all(first & position.places(x)));
            for &(second, others) in &large {
                let shared = digits & others;
                if shared.len() < 2 || first.intersects(second) || is_wing && shared != digits {
                    continue;
                }
                let is_linked = |&x: &Digit| (second & position.places(x)).is_subset(sees[x]);
                let linked: Digits = shared.iter().filter(is_linked).collect();
                if linked.len() == 2 {
                    for (set, digits) in [(first, digits), (second, others)] {
                        for other in digits - linked {
                            self.one_is(set & position.places(other), other);
                        }
                    }
                }
                for x in linked {
                    for z in shared.without(x) {
                        self.one_is((first | second) & position.places(z), z);
                    }
                }
            }
        }
    }

    pub fn aligned_pairs(&mut self) {
        let position = self.position;
        let pairs = position.cells_with(2);
        for tried @ Candidate { cell, digit } in position.candidates().iter() {
            for partner in position.open().without(cell) {
                let seen = pairs & cell.peers() & partner.peers();
                let is_struck_out = |other: Digit| {
                    let both = Digits::of(digit).with(other);
                    other == digit && cell.peers().contains(partner)
                        || seen.iter().any(|square| position.digits(square) == both)
                };
                if position.digits(partner).iter().all(is_struck_out) {
                    self.found.removed.set(tried, true);
                }
            }
        }
    }
}
