//! The patterns that would give a puzzle a second solution, but for some extra candidates.
//!
//! The second solution keeps the rows, columns and regions. Any other rule might forbid it, so a
//! pattern counts only in squares that no other rule touches.

use super::prelude::*;

/// Unique rectangles and loops: open squares in which two digits could swap, if the squares held
/// nothing else. Each square has both digits.
pub fn loops(position: &Position) -> impl Iterator<Item = Finding> {
    let most = 2 * position.layout().side();
    search(position, most, |digits, pair| pair.is_subset(digits))
}

/// A rectangle whose squares may have lost one of the digits, which leaves the argument whole.
pub fn incomplete_rectangles(position: &Position) -> impl Iterator<Item = Finding> {
    search(position, 4, Digits::intersects)
}

fn search(
    position: &Position,
    most: usize,
    fits: impl Fn(Digits, Digits) -> bool,
) -> std::vec::IntoIter<Finding> {
    let plain = position.open() & position.geometry().plain;
    let mut found = Vec::new();
    for start in position.cells_with(2) & plain {
        let pair = position.digits(start);
        // A loop is found once, from its first square that has nothing but the pair.
        let is_usable = |&cell: &Cell| {
            let digits = position.digits(cell);
            fits(digits, pair) && (cell > start || digits != pair)
        };
        let with_pair = pair
            .iter()
            .fold(Cells::NONE, |all, digit| all | position.places(digit));
        let empty = Loop {
            pair,
            usable: (plain & with_pair).iter().filter(is_usable).collect(),
            room: most,
            cells: Cells::NONE,
            houses: [0; 2],
            extra_squares: 0,
            extra_digits: Digits::NONE,
        };
        empty.add(position, start, 0, &mut found);
    }
    found.into_iter()
}

/// A loop being built, in two colours. It is closed when each of its houses has one of each.
#[derive(Clone, Copy)]
struct Loop {
    pair: Digits,
    /// The squares that it may use, and how many more of them.
    usable: Cells,
    room: usize,
    cells: Cells,
    /// For each colour, a bit for each house that holds it.
    houses: [u128; 2],
    /// How many of its squares have more than the pair, and what they have.
    extra_squares: usize,
    extra_digits: Digits,
}

impl Loop {
    /// Adds a square, then tries each way to give a lone square its partner.
    fn add(&self, position: &Position, cell: Cell, colour: usize, found: &mut Vec<Finding>) {
        let layout = position.layout();
        let houses = layout
            .houses_of(cell)
            .iter()
            .fold(0, |bits, house| bits | 1 << house.slot());
        if self.houses[colour] & houses != 0 || self.room == 0 {
            return;
        }
        let extra = position.digits(cell) - self.pair;
        let mut longer = Self {
            room: self.room - 1,
            cells: self.cells.with(cell),
            extra_squares: self.extra_squares + usize::from(!extra.is_empty()),
            extra_digits: self.extra_digits | extra,
            ..*self
        };
        if longer.extra_squares > 2 && longer.extra_digits.len() > 1 {
            return;
        }
        longer.houses[colour] |= houses;
        match longer.houses[0] ^ longer.houses[1] {
            0 => {
                let ways = escapes(position, position.select_except(longer.cells, self.pair));
                found.extend(
                    ways.into_iter()
                        .map(|(escape, removed)| longer.finding(escape, removed)),
                );
            }
            lone => {
                let house = House::from_slot(lone.trailing_zeros() as usize);
                let lacking = (longer.houses[0] >> house.slot() & 1) as usize;
                for next in (self.usable & layout.cells_of(house)) - longer.cells {
                    longer.add(position, next, lacking, found);
                }
            }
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

/// The bivalue universal grave: where every square has two candidates and every candidate two
/// places in each house, the candidates that one solution leaves over are a second solution.
pub fn bug(position: &Position) -> impl Iterator<Item = Finding> {
    bug_extras(position).into_iter().flat_map(|extras| {
        let ways = escapes(position, extras).into_iter();
        ways.filter_map(move |(escape, removed)| {
            let for_type = match escape {
                Escape::OneSquare => 0,
                Escape::OneDigit | Escape::Locked(..) => 1,
                Escape::NakedSet(_, cells, _) => 1 + cells.len() as u8,
                Escape::HiddenSet(..) => return None,
            };
            let effect = match extras.iter().next() {
                Some(only) if extras.len() == 1 => Effect::Place(only),
                _ => Effect::Remove(removed),
            };
            let extras = Box::new(extras);
            let pattern = Pattern::Bug { extras, escape };
            Some(Finding::new(Technique::Bug, pattern, effect).harder_by(for_type))
        })
    })
}

/// The candidates without which the position would be a grave.
fn bug_extras(position: &Position) -> Option<Candidates> {
    let geometry = position.geometry();
    if !position.open().is_subset(geometry.plain) {
        return None;
    }
    let unpaired = |position: &Position, house| {
        position.digits_where(house, |spots| !matches!(spots.count_ones(), 0 | 2))
    };
    let crowded = geometry.spots_of(position.open() - position.cells_with(2));
    let mut extras = Candidates::NONE;
    for &house in &geometry.houses {
        for digit in unpaired(position, house) {
            if let Some(cell) =
                geometry.only(house, position.spots(house, digit) & crowded[house.slot()])
            {
                extras[digit].set(cell, true);
            }
        }
    }
    let mut grave = position.clone();
    grave.apply(&Effect::Remove(extras));
    let is_paired = |&house| unpaired(&grave, house).is_empty();
    (grave.cells_with(2) == grave.open() && geometry.houses.iter().all(is_paired)).then_some(extras)
}

/// Each way in which the extras, of which at least one is true, remove candidates, with those that
/// it removes.
fn escapes(position: &Position, extras: Candidates) -> Vec<(Escape, Candidates)> {
    let geometry = position.geometry();
    let (holders, extra_digits) = (extras.cells(), extras.digits());
    let plain = position.select_all(holders) - extras;
    let count = holders.len();
    let mut ways = Vec::new();
    let mut add = |escape, removed: Candidates| {
        if !removed.is_empty() {
            ways.push((escape, removed));
        }
    };
    if count == 1 {
        add(Escape::OneSquare, plain);
    } else if let Some(digit) = extra_digits.only() {
        add(Escape::OneDigit, position.ruled_out_by(holders, digit));
    }
    for house in position
        .layout()
        .shared_houses(holders)
        .filter(|_| count > 1)
    {
        let others = position.open_spots(house) & !geometry.spots_of(holders)[house.slot()];
        let cells_at = |spots| geometry.cells_at(house, spots).collect();
        let plain_digits = plain.digits() - extra_digits;
        let locked = plain_digits - position.digits_at(house, others);
        for digit in locked.iter().filter(|_| count == 2) {
            add(
                Escape::Locked(house, digit),
                plain - Candidates::of_digit(holders, digit),
            );
        }
        for size in 1..others.count_ones() as usize {
            for spots in choices(others, size) {
                let inside = position.digits_at(house, spots);
                let digits = inside | extra_digits;
                if digits.len() == size + 1 {
                    let removed = position.select(cells_at(others & !spots), digits);
                    add(Escape::NakedSet(house, cells_at(spots), digits), removed);
                }
                let outside = position.digits_at(house, others & !spots) | extra_digits;
                let digits = (inside | plain_digits) - outside;
                if count == 2 && digits.len() == size + 1 {
                    let removed = position.select_except(cells_at(spots), digits);
                    add(Escape::HiddenSet(house, cells_at(spots), digits), removed);
                }
            }
        }
    }
    ways
}
