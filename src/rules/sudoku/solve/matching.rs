//! A contradiction that singles do not show: digits that have fewer places than their number.

use super::candidates::Candidates;
use crate::rules::sudoku::{Cell, Digit, Digits, House};

/// Whether, in every house, each cell can take a digit of its own.
pub fn every_house_fits(candidates: &Candidates) -> bool {
    let digits: [Digits; 81] = std::array::from_fn(|index| candidates.of(Cell::from_index(index)));
    House::all().all(|house| {
        let mut matching = Matching {
            digits: &digits,
            holders: [None; 9],
            free: Digits::ALL,
        };
        house
            .cells()
            .iter()
            .all(|cell| matching.seat(cell, &mut { Digits::ALL }))
    })
}

struct Matching<'a> {
    digits: &'a [Digits; 81],
    holders: [Option<Cell>; 9],
    free: Digits,
}

impl Matching<'_> {
    /// Gives the cell a free digit, or an untried one whose holder can take another.
    fn seat(&mut self, cell: Cell, untried: &mut Digits) -> bool {
        let own = self.digits[cell.index()];
        let offered = own & *untried;
        *untried -= offered;
        let free = (own & self.free).first();
        let freed = |digit: &Digit| {
            self.holders[digit.index()].is_some_and(|holder| self.seat(holder, untried))
        };
        let Some(digit) = free.or_else(|| offered.iter().find(freed)) else {
            return false;
        };
        self.free.set(digit, false);
        self.holders[digit.index()] = Some(cell);
        true
    }
}
