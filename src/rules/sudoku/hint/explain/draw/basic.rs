//! Singles and basic patterns, with the digits that block and the marks that leave out.

use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::explain::drawing::{Drawing, Role};
use crate::rules::sudoku::hint::pattern::Basic;
use crate::rules::sudoku::hint::position::Position;

use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House, HouseKind, Layout};

impl Drawing {
    pub(super) fn basic(self, basic: Basic, position: &Position) -> Self {
        self.outline(basic.houses())
            .mark(Role::Pattern, basic.body(position))
    }

    pub(super) fn direct(
        self,
        basic: Basic,
        house: House,
        single: Candidate,
        position: &Position,
    ) -> Self {
        let Candidate { cell, digit } = single;
        let layout = position.layout();
        let lost =
            basic.rules_out(position) & position.select(layout.cells_of(house), Digits::of(digit));
        let marked = self.basic(basic, position).mark(Role::Off, lost);
        let Basic::Locked { base, cover, .. } = basic else {
            return marked;
        };
        let [base, cover, home] = [base, cover, house].map(|house| layout.cells_of(house));
        let others = (base - cover) | (home.without(cell) - lost[digit]);
        marked.outline([house]).blocked(others, digit, position)
    }

    /// Shows why none of these squares can take the digit: by as few ringed digits as will do,
    /// each with the way shaded to what it blocks, and else by the square's marks.
    pub(super) fn blocked(mut self, cells: Cells, digit: Digit, position: &Position) -> Self {
        let (layout, holders) = (position.layout(), position.grid().holding(digit));
        let mut left = cells & position.open();
        while let Some(holder) = holders
            .iter()
            .max_by_key(|&h| (layout.peers(h) & left).len())
            && layout.peers(holder).intersects(left)
        {
            self.ringed.set(holder, true);
            for &house in layout.houses_of(holder) {
                let blocked = left & layout.cells_of(house);
                if !blocked.is_empty() {
                    self.shaded |= stretch(layout, house, blocked.with(holder));
                    left -= blocked;
                }
            }
            // What it sees by a clue has no way to shade.
            self.shaded |= left & layout.peers(holder);
            left -= layout.peers(holder);
        }
        self.mark(Role::Gone, Candidates::of_digit(left, digit))
            .mark(Role::Plain, position.select_all(left))
    }

    pub(super) fn naked_single(
        mut self,
        Candidate { cell, digit }: Candidate,
        position: &Position,
    ) -> Self {
        let layout = position.layout();
        for other in layout.digits().without(digit) {
            let holders = position.grid().holding(other);
            let houses = layout
                .houses_of(cell)
                .iter()
                .rev()
                .map(|&house| layout.cells_of(house));
            match houses
                .chain([layout.peers(cell)])
                .find_map(|seen| (holders & seen).first())
            {
                Some(holder) => self.ringed.set(holder, true),
                None => self = self.mark(Role::Gone, Candidate::new(cell, other)),
            }
        }
        self.shade(layout.peers(cell).with(cell))
    }
}

/// The part of a line or a diagonal from the first of these squares to the last, or all of any
/// other house.
fn stretch(layout: &Layout, house: House, ends: Cells) -> Cells {
    let between = |&cell: &Cell| (ends.first()..=ends.iter().last()).contains(&Some(cell));
    let is_straight = house.is_line() || house.kind() == HouseKind::Diagonal;
    let squares = layout.cells_of(house).iter();
    squares
        .filter(|cell| !is_straight || between(cell))
        .collect()
}
