//! Unique rectangles and loops: open squares in which two digits could swap, for a second
//! solution, if the squares held nothing else.

use super::escape::{self, Escape, Kind};
use super::prelude::*;

/// A loop being built, in two colours. It is closed when each of its houses has one of each.
#[derive(Clone, Copy)]
struct Loop {
    pair: Digits,
    cells: Cells,
    /// For each colour, a bit for each house that holds it.
    houses: [u32; 2],
}

pub fn find(position: &Position) -> Option<Finding> {
    let mut found = Vec::new();
    for start in position.cells_with(2) {
        let pair = position.digits(start);
        let holding = pair
            .iter()
            .fold(Cells::ALL, |all, d| all & position.places(d));
        // A loop is found once, from its first square that has nothing but the pair.
        let is_new = |&cell: &Cell| cell >= start || position.digits(cell) != pair;
        let usable = holding.iter().filter(is_new).collect();
        let empty = Loop {
            pair,
            cells: Cells::NONE,
            houses: [0; 2],
        };
        empty.add(position, usable, start, 0, &mut found);
    }
    easiest(found)
}

impl Loop {
    /// Adds a square, then tries each way to give a lone square its partner.
    fn add(
        mut self,
        position: &Position,
        usable: Cells,
        cell: Cell,
        colour: usize,
        found: &mut Vec<Finding>,
    ) {
        let houses = cell
            .houses()
            .iter()
            .fold(0, |bits, house| bits | 1 << house.index());
        if self.houses[colour] & houses != 0 {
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
                for next in (usable & house.cells()) - self.cells {
                    self.add(position, usable, next, lacking, found);
                }
            }
            None => found.extend(
                escape::all(position, extras)
                    .into_iter()
                    .map(|e| self.finding(e)),
            ),
        }
    }

    fn finding(self, escape: Escape) -> Finding {
        let Self { pair, cells, .. } = self;
        let (technique, for_length) = match cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let for_set = match escape.kind {
            Kind::NakedSet { cells, .. } => cells.len(),
            Kind::HiddenSet { cells, .. } => cells.len() - 1,
            _ => 0,
        };
        Finding::new(technique, Effect::Remove(escape.removed), move |position| {
            let trap = Explanation::new(format!(
                "If {} held only {}, the two digits could swap there for a second solution.",
                and(cells),
                and(pair)
            ))
            .look_around(cells, "squares that share two candidates")
            .mark(Role::Pattern, Candidates::of(cells, pair));
            escape.explain(position, trap)
        })
        .harder_by(for_length + for_set as u8)
    }
}
