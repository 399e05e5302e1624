//! Singles, locked candidates, naked and hidden sets, and fish.

use std::ops::RangeInclusive;

use super::search::{BOXES, COLUMNS, HOUSES, ROWS, Search, choices, subsets, union};
use crate::rules::sudoku::{Candidate, Cells, Digit, Digits};

impl Search<'_> {
    pub fn last_squares(&mut self) {
        let last = HOUSES.filter_map(|house| self.open(house).only());
        self.found.placed = self.position.select(last.collect(), Digits::ALL);
    }

    /// The houses that have one place for the digit, once it is out of the `blocked` squares.
    pub fn hidden_singles(&mut self, digit: Digit, blocked: Cells, houses: RangeInclusive<usize>) {
        for house in houses {
            let places = self.places(digit, house);
            if let Some(cell) = (places - blocked).only()
                && (blocked.is_empty() || places.len() > 1)
            {
                self.found.placed.set(Candidate::new(cell, digit), true);
            }
        }
    }

    pub fn locked(
        &mut self,
        bases: RangeInclusive<usize>,
        covers: RangeInclusive<usize>,
        is_direct: bool,
    ) {
        for (digit, base) in Digit::all().flat_map(|d| bases.clone().map(move |base| (d, base))) {
            let places = self.places(digit, base);
            for cover in covers.clone() {
                let rest = self.houses[cover] - self.houses[base];
                if places.len() < 2 || !places.is_subset(self.houses[cover]) {
                    continue;
                }
                if is_direct {
                    self.hidden_singles(digit, rest, HOUSES);
                } else {
                    self.remove(rest, Digits::of(digit));
                }
            }
        }
    }

    pub fn naked_sets(&mut self, size: usize) {
        for house in HOUSES {
            for cells in subsets(self.open(house), size) {
                let digits = self.position.digits_in(cells);
                if digits.len() == size {
                    self.remove(self.houses[house] - cells, digits);
                }
            }
        }
    }

    pub fn hidden_sets(&mut self, size: usize, is_direct: bool) {
        for house in HOUSES {
            let missing = self.position.digits_in(self.open(house));
            for digits in choices(&Vec::from_iter(missing), size) {
                let cells = union(digits.iter().map(|&digit| self.places(digit, house)));
                let others = missing - Digits::from_iter(digits);
                if cells.len() != size {
                    continue;
                }
                if is_direct {
                    others
                        .iter()
                        .for_each(|other| self.hidden_singles(other, cells, house..=house));
                } else {
                    self.remove(cells, others);
                }
            }
        }
    }

    pub fn fish(&mut self, size: usize, is_finned: bool) {
        for (digit, (bases, covers)) in
            Digit::all().flat_map(|d| [(d, (ROWS, COLUMNS)), (d, (COLUMNS, ROWS))])
        {
            let lines_with = |cells: Cells, lines: RangeInclusive<usize>| {
                let lines = lines.map(|line| self.houses[line]);
                let crossed: Vec<_> = lines.filter(|line| line.intersects(cells)).collect();
                choices(&crossed, size).into_iter().map(union)
            };
            let (places, mut removed) = (self.position.places(digit), Cells::NONE);
            for base in lines_with(places, bases) {
                for cover in lines_with(places & base, covers.clone()) {
                    let fin = (places & base) - cover;
                    let mut boxes = self.houses[BOXES].iter();
                    match (is_finned, fin.is_empty()) {
                        (false, true) => removed |= cover - base,
                        (true, false) => {
                            let fin_box = boxes.find(|&&fin_box| fin.is_subset(fin_box));
                            removed |= fin_box.map_or(Cells::NONE, |&b| (cover - base) & b);
                        }
                        _ => {}
                    }
                }
            }
            self.remove(removed, Digits::of(digit));
        }
    }
}
