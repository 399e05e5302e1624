//! Singles and basic patterns, with the digits that block and the marks that leave out.

use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::explain::drawing::{Drawing, Role};
use crate::rules::sudoku::hint::pattern::Basic;
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::hint::sets;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};

impl Drawing {
    pub(super) fn basic(self, basic: Basic, position: &Position) -> Self {
        self.outline(basic.houses())
            .mark(Role::Pattern, basic.body() & position.candidates())
    }

    pub(super) fn direct(
        self,
        basic: Basic,
        house: House,
        single: Candidate,
        position: &Position,
    ) -> Self {
        let Candidate { cell, digit } = single;
        let lost = basic.rules_out() & position.select(house.cells(), Digits::of(digit));
        let marked = self.basic(basic, position).mark(Role::Off, lost);
        let Basic::Locked { base, cover, .. } = basic else {
            return marked;
        };
        let others = (base.cells() - cover.cells()) | (house.cells().without(cell) - lost[digit]);
        marked.outline([house]).blocked(others, digit, position)
    }

    /// Shows why none of these squares can take the digit: by as few ringed digits as will do,
    /// each with the way shaded to what it blocks, and else by the square's marks.
    pub(super) fn blocked(mut self, cells: Cells, digit: Digit, position: &Position) -> Self {
        let holders = position.grid().holding(digit);
        let mut left = cells & position.open();
        while let Some(holder) = holders.iter().max_by_key(|h| (h.peers() & left).len())
            && holder.peers().intersects(left)
        {
            self.ringed.set(holder, true);
            for house in holder.houses() {
                if house.cells().intersects(left) {
                    self.shaded |= stretch(house, (left & house.cells()).with(holder));
                    left -= house.cells();
                }
            }
        }
        self.mark(Role::Gone, Candidates::of_digit(left, digit))
            .mark(Role::Plain, position.select(left, Digits::ALL))
    }

    pub(super) fn naked_single(
        mut self,
        Candidate { cell, digit }: Candidate,
        position: &Position,
    ) -> Self {
        for other in !Digits::of(digit) {
            let holders = position.grid().holding(other);
            let mut houses = cell.houses().into_iter().rev();
            match houses.find_map(|house| (holders & house.cells()).first()) {
                Some(holder) => self.ringed.set(holder, true),
                None => self = self.mark(Role::Gone, Candidate::new(cell, other)),
            }
        }
        self.shade(sets::cells_of(cell.houses()))
    }
}

/// The part of a line from the first of these squares to the last, or a whole box.
fn stretch(house: House, ends: Cells) -> Cells {
    let between = |&cell: &Cell| (ends.first()..=ends.iter().last()).contains(&Some(cell));
    let squares = house.cells().iter();
    squares
        .filter(|cell| sets::is_block(house) || between(cell))
        .collect()
}
