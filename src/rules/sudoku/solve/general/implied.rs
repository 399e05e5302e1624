//! Rules that follow from the stated ones, and that a search would be slow to find out.

use super::digits::Arithmetic;
use super::sight::{Sight, stretches};
use crate::rules::sudoku::{Cell, Cells, Layout};

/// The most clues that are tried together, as the time for that grows with their cube.
const MOST_CROWDED: usize = 24;

/// The digits of some squares, less those of others, have a total.
#[derive(Clone, Copy, PartialEq)]
pub struct Balance {
    added: Cells,
    taken: Cells,
    pub total: i32,
}

impl Balance {
    /// The same as a sum, if each square comes once, and with a weight of 1 or -1.
    pub fn of(terms: &[(Cell, i32)], total: i32) -> Option<Self> {
        let with = |weight| terms.iter().filter(move |term| term.1 == weight);
        let [added, taken] = [1, -1].map(|weight| with(weight).map(|term| term.0).collect());
        let balance = Self {
            added,
            taken,
            total,
        };
        (balance.len() == terms.len()).then_some(balance)
    }

    pub fn terms(self) -> Vec<(Cell, i32)> {
        let added = self.added.iter().map(|cell| (cell, 1));
        added
            .chain(self.taken.iter().map(|cell| (cell, -1)))
            .collect()
    }

    fn len(self) -> usize {
        (self.added | self.taken).len()
    }

    /// Whether it is worth a handler. The longer it is, the further its total must be from the usual.
    fn is_telling(self, side: usize) -> bool {
        let (length, side) = (self.len() as f32, side as f32);
        let surplus = self.added.len() as f32 - self.taken.len() as f32;
        let deviation = (length.max(1.0) * (side * side - 1.0) / 12.0).sqrt();
        let oddness = (self.total as f32 - surplus * (side + 1.0) / 2.0).abs() / deviation;
        length <= 4.0 + 3.0 * oddness
    }

    fn negated(self) -> Self {
        Self {
            added: self.taken,
            taken: self.added,
            total: -self.total,
        }
    }

    /// How much higher than its total it could be, if only these regions kept its digits apart.
    fn headroom(self, regions: &[Cells], side: usize) -> i32 {
        let in_region = |&region: &Cells| {
            let [added, taken] = [self.added, self.taken].map(|c| (c & region).len() as i32);
            added * (2 * side as i32 + 1 - added) / 2 - taken * (taken + 1) / 2
        };
        regions.iter().map(in_region).sum::<i32>() - self.total
    }

    /// This and another, if they share no square.
    fn plus(self, other: Self) -> Option<Self> {
        let is_shared = (self.added | self.taken).intersects(other.added | other.taken);
        (!is_shared).then(|| Self {
            added: self.added | other.added,
            taken: self.taken | other.taken,
            total: self.total + other.total,
        })
    }

    /// This less another, if they share a square and none would then count twice.
    fn less(self, other: Self) -> Option<Self> {
        let is_shared = self.added.intersects(other.added);
        let is_doubled = self.added.intersects(other.taken) || self.taken.intersects(other.added);
        (is_shared && !is_doubled).then(|| Self {
            added: (self.added - other.added) | (other.taken - self.taken),
            taken: (self.taken - other.taken) | (other.added - self.added),
            total: self.total - other.total,
        })
    }
}

/// The rule of 45: what is left of some houses, once the sums of clues are taken from them.
pub fn balances(layout: &Layout, sight: &Sight, clues: &[Balance]) -> Vec<Balance> {
    if clues.is_empty() {
        return Vec::new();
    }
    let choices: [fn(Balance, Balance) -> bool; 3] = [
        |_, after| after.taken.is_empty(),
        |before, after| after.len() < before.len(),
        |_, _| true,
    ];
    let mut found: Vec<Balance> = Vec::new();
    for area in areas(layout, sight) {
        let whole = Balance {
            added: area,
            taken: Cells::NONE,
            total: (area.len() / layout.side()) as i32 * layout.digits().total(),
        };
        for is_better in choices {
            let left = clues.iter().fold(whole, |left, &clue| {
                let after = left.less(clue).filter(|&after| is_better(left, after));
                after.unwrap_or(left)
            });
            let is_in_a_house = || {
                let mut houses = sight.houses.iter();
                left.taken.is_empty() && houses.any(|&house| left.added.is_subset(house))
            };
            let is_same = |&other: &Balance| other == left || other == left.negated();
            if left != whole
                && (left.is_telling(layout.side()) || is_in_a_house())
                && !found.iter().chain(clues).any(is_same)
            {
                found.push(left);
            }
        }
    }
    found
}

/// Clues that are added up, where they compete for the high digits of the same regions, or for the
/// low ones. Each alone may be loose, and all together tight.
pub fn crowds(layout: &Layout, clues: &[Balance]) -> Vec<Balance> {
    let (side, regions) = (layout.side(), layout.regions());
    let has_repeats = |clue: &&Balance| {
        let sees_the_rest = |cell| clue.added.without(cell).is_subset(layout.peers(cell));
        !clue.taken.is_empty() || !clue.added.iter().all(sees_the_rest)
    };
    let high = Vec::from_iter(clues.iter().filter(has_repeats).take(MOST_CROWDED).copied());
    let low = Vec::from_iter(high.iter().map(|clue| clue.negated()));
    let headroom = |sum: &Balance| sum.headroom(&regions, side);
    let mut found = Vec::new();
    for clues in [high, low] {
        for &first in &clues {
            let grow = |sum: &Balance| {
                clues
                    .iter()
                    .filter_map(|&c| sum.plus(c))
                    .min_by_key(headroom)
            };
            let sums = std::iter::successors(grow(&first), grow);
            // Of equals, the last is the largest.
            let tightest = sums.max_by_key(|sum| -headroom(sum));
            let is_tight = |sum: &Balance| headroom(sum) <= headroom(&first).min(2 * side as i32);
            found.extend(tightest.filter(|sum| is_tight(sum) && !found.contains(sum)));
        }
    }
    found
}

/// Sets of squares that are made of whole houses: runs of lines, one house, two regions, and all.
fn areas(layout: &Layout, sight: &Sight) -> Vec<Cells> {
    let mut areas = stretches(layout);
    areas.extend(&sight.houses[2 * layout.side()..]);
    let regions = layout.regions();
    for (index, &region) in regions.iter().enumerate() {
        areas.extend(regions[..index].iter().map(|&other| region | other));
    }
    areas.push(layout.cells());
    areas
}

/// The law of leftovers: pairs of sets of squares that hold the same digits.
pub fn leftovers(layout: &Layout) -> Vec<[Cells; 2]> {
    let mut found = Vec::new();
    let regions = layout.regions();
    for lines in stretches(layout) {
        let is_mostly_inside = |region: &&Cells| 2 * (**region & lines).len() > layout.side();
        let inside = regions.iter().filter(is_mostly_inside);
        let covered = inside.fold(Cells::NONE, |all, &region| all | region);
        let sides = [lines - covered, covered - lines];
        if lines.len() == covered.len()
            && lines.len() > layout.side()
            && (1..layout.side()).contains(&sides[0].len())
            && !found.contains(&sides)
            && !found.contains(&[sides[1], sides[0]])
        {
            found.push(sides);
        }
    }
    found
}
