//! The position that is searched, and what has been concluded from it.

use std::ops::RangeInclusive;

use crate::rules::sudoku::hint::{Candidates, Position};
use crate::rules::sudoku::{Cells, Digit, Digits};

/// What the technique's lesson lets a player conclude.
#[derive(Default)]
pub struct Conclusions {
    pub placed: Candidates,
    pub removed: Candidates,
}

/// Places in [`Search::houses`].
pub const ROWS: RangeInclusive<usize> = 0..=8;
pub const COLUMNS: RangeInclusive<usize> = 9..=17;
pub const LINES: RangeInclusive<usize> = 0..=17;
pub const BOXES: RangeInclusive<usize> = 18..=26;
pub const HOUSES: RangeInclusive<usize> = 0..=26;

pub struct Search<'a> {
    pub position: &'a Position,
    pub houses: Vec<Cells>,
    pub found: Conclusions,
}

/// Each way to choose so many of the items.
pub fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        let rests = choices(&items[..last], size - 1).into_iter();
        rests.map(move |rest| [&rest[..], &[items[last]]].concat())
    };
    (size - 1..items.len()).flat_map(ending_at).collect()
}

pub fn subsets(cells: Cells, size: usize) -> impl Iterator<Item = Cells> {
    let choices = choices(&Vec::from_iter(cells), size);
    choices.into_iter().map(Cells::from_iter)
}

pub fn union(sets: impl IntoIterator<Item = Cells>) -> Cells {
    sets.into_iter().fold(Cells::NONE, |all, set| all | set)
}

/// The squares that see every one of these.
pub fn seeing_all(cells: Cells) -> Cells {
    cells
        .iter()
        .fold(Cells::ALL, |all, cell| all & cell.peers())
}

impl Search<'_> {
    pub fn places(&self, digit: Digit, house: usize) -> Cells {
        self.position.places(digit) & self.houses[house]
    }

    pub fn open(&self, house: usize) -> Cells {
        self.position.open() & self.houses[house]
    }

    pub fn remove(&mut self, cells: Cells, digits: Digits) {
        self.found.removed |= self.position.select(cells, digits);
    }

    /// One of these squares holds the digit.
    pub fn one_is(&mut self, cells: Cells, digit: Digit) {
        self.remove(seeing_all(cells), Digits::of(digit));
    }
}
