//! Patterns that would allow a second solution.

use std::ops::RangeInclusive;

use super::search::{HOUSES, Search, choices, subsets, union};
use crate::rules::sudoku::hint::Candidates;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits};

impl Search<'_> {
    pub fn unique_loops(&mut self, sizes: RangeInclusive<usize>) {
        for pair in choices(&Vec::from_iter(Digits::ALL), 2) {
            let both = self.position.places(pair[0]) & self.position.places(pair[1]);
            let pair = Digits::from_iter(pair);
            // The squares that take one digit of the pair, and those that take the other.
            let mut loops: Vec<_> = both
                .iter()
                .map(|cell| [Cells::of(cell), Cells::NONE])
                .collect();
            while let Some(halves) = loops.pop() {
                let cells = halves[0] | halves[1];
                let extras = self.position.select(cells, Digits::ALL - pair);
                if cells.len() > *sizes.end()
                    || extras.cells().len() > 2 && extras.digits().len() > 1
                {
                    continue;
                }
                let Some(&lone) = self
                    .houses
                    .iter()
                    .find(|&&house| (house & cells).len() == 1)
                else {
                    if sizes.contains(&cells.len()) {
                        self.one_extra_is_true(extras);
                        self.two_corners(extras, pair);
                    }
                    continue;
                };
                let half = usize::from(halves[0].intersects(lone));
                for next in (both & lone) - cells - union(halves[half].iter().map(Cell::peers)) {
                    let mut longer = halves;
                    longer[half].set(next, true);
                    loops.push(longer);
                }
            }
        }
    }

    /// What follows if they are all in one square, or all one digit.
    fn one_extra_is_true(&mut self, extras: Candidates) {
        match (extras.cells().only(), extras.digits().only()) {
            (Some(cell), _) => self.remove(Cells::of(cell), Digits::ALL - extras.digits()),
            (None, Some(digit)) => self.one_is(extras.cells(), digit),
            (None, None) => {}
        }
    }

    /// Two corners with extras act as one square of a naked set, or have a strong link.
    fn two_corners(&mut self, extras: Candidates, pair: Digits) {
        let corners = extras.cells();
        for house in HOUSES {
            if corners.len() != 2 || !corners.is_subset(self.houses[house]) {
                continue;
            }
            let others = self.open(house) - corners;
            for cells in (1..=2).flat_map(|size| subsets(others, size)) {
                let digits = self.position.digits_in(cells) | extras.digits();
                if digits.len() == cells.len() + 1 {
                    self.remove(others - cells, digits);
                }
            }
            for digit in pair {
                if self.places(digit, house) == corners {
                    self.remove(corners, pair.without(digit));
                }
            }
        }
    }

    pub fn bug(&mut self) {
        let position = self.position;
        let mut ways = vec![Candidates::NONE];
        for cell in position.open() - position.cells_with(2) {
            let digits = Vec::from_iter(position.digits(cell));
            let extras = choices(&digits, digits.len() - 2).into_iter();
            let extras =
                extras.map(|digits| Candidates::of(Cells::of(cell), Digits::from_iter(digits)));
            ways = extras
                .flat_map(|here| ways.iter().map(move |&way| way | here))
                .collect();
        }
        for extras in ways {
            let is_paired =
                |digit, house| matches!((self.places(digit, house) - extras[digit]).len(), 0 | 2);
            if Digit::all().all(|digit| { HOUSES }.all(|house| is_paired(digit, house))) {
                if extras.len() == 1 {
                    self.found.placed |= extras;
                }
                self.one_extra_is_true(extras);
            }
        }
    }
}
