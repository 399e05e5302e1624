//! Unique rectangles and loops: open squares in which two digits could swap, for a second
//! solution, if the squares held nothing else.

use super::escape;
use super::prelude::*;

/// A loop being built, in two colours. It is closed when each of its houses has one of each.
#[derive(Clone, Copy)]
struct Loop {
    pair: Digits,
    /// The squares that it may use, and how many of them.
    usable: Cells,
    most: usize,
    cells: Cells,
    /// For each colour, a bit for each house that holds it.
    houses: [u32; 2],
}

/// A loop whose squares all have both digits.
pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
    search(position, 18, |digits, pair| pair.is_subset(digits))
}

/// A rectangle whose squares may have lost one of the digits, which leaves the argument whole.
pub fn incomplete(position: &Position) -> impl Iterator<Item = Finding> {
    search(position, 4, Digits::intersects)
}

fn search(
    position: &Position,
    most: usize,
    fits: fn(Digits, Digits) -> bool,
) -> impl Iterator<Item = Finding> {
    let mut found = Vec::new();
    for start in position.cells_with(2) {
        let pair = position.digits(start);
        // A loop is found once, from its first square that has nothing but the pair.
        let is_usable = |&cell: &Cell| {
            let digits = position.digits(cell);
            fits(digits, pair) && (cell > start || digits != pair)
        };
        let empty = Loop {
            pair,
            usable: position.open().iter().filter(is_usable).collect(),
            most,
            cells: Cells::NONE,
            houses: [0; 2],
        };
        empty.add(position, start, 0, &mut found);
    }
    found.into_iter()
}

impl Loop {
    /// Adds a square, then tries each way to give a lone square its partner.
    fn add(mut self, position: &Position, cell: Cell, colour: usize, found: &mut Vec<Finding>) {
        let houses = cell
            .houses()
            .iter()
            .fold(0, |bits, house| bits | 1 << house.index());
        if self.houses[colour] & houses != 0 || self.cells.len() == self.most {
            return;
        }
        self.houses[colour] |= houses;
        self.cells.set(cell, true);
        let extras = position.select(self.cells, !self.pair);
        if extras.cells().len() > 2 && extras.digits().len() > 1 {
            return;
        }
        let lone = self.houses[0] ^ self.houses[1];
        match House::all().nth(lone.trailing_zeros() as usize) {
            Some(house) => {
                let lacking = (self.houses[0] >> house.index() & 1) as usize;
                for next in (self.usable & house.cells()) - self.cells {
                    self.add(position, next, lacking, found);
                }
            }
            None => found.extend(
                escape::all(position, extras)
                    .into_iter()
                    .map(|(escape, removed)| self.finding(escape, removed)),
            ),
        }
    }

    fn finding(self, escape: Escape, removed: Candidates) -> Finding {
        let Self { pair, cells, .. } = self;
        let (technique, for_length) = match cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let for_set = match escape {
            Escape::NakedSet(_, cells, _) => cells.len(),
            Escape::HiddenSet(_, cells, _) => cells.len() - 1,
            _ => 0,
        };
        let pattern = Pattern::UniqueLoop {
            cells,
            pair,
            escape,
        };
        Finding::new(technique, pattern, Effect::Remove(removed))
            .harder_by(for_length + for_set as u8)
    }
}
