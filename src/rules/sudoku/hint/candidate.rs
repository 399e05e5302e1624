//! A digit in a square, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::{Cell, Cells, Digit, Digits};

/// A digit that a square might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// The square.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    pub(super) const COUNT: usize = 81 * 9;

    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub(super) const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }

    /// The candidates that cannot be true together with this one.
    pub(super) fn rivals(self) -> Candidates {
        let mut rivals = Candidates::of(Cells::of(self.cell), Digits::ALL);
        rivals[self.digit] = self.cell.peers();
        rivals
    }
}

/// A set of candidates: for each digit, its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidates([Cells; 9]);

impl Candidates {
    pub const NONE: Self = Self([Cells::NONE; 9]);

    pub fn from_fn(mut cells: impl FnMut(Digit) -> Cells) -> Self {
        Self(std::array::from_fn(|index| cells(Digit::from_index(index))))
    }

    /// Each of these digits in each of these squares.
    pub fn of(cells: Cells, digits: Digits) -> Self {
        let mut set = Self::NONE;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    pub fn of_digit(cells: Cells, digit: Digit) -> Self {
        Self::of(cells, Digits::of(digit))
    }

    pub fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> Digits {
        Digit::all().filter(|&d| !self[d].is_empty()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn set(&mut self, candidate: Candidate, present: bool) {
        self[candidate.digit].set(candidate.cell, present);
    }

    /// The members, by digit and then by square.
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        Digit::all().flat_map(move |d| self[d].iter().map(move |cell| Candidate::new(cell, d)))
    }
}

impl Index<Digit> for Candidates {
    type Output = Cells;

    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Candidates {
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::NONE;
        candidates.into_iter().for_each(|c| set.set(c, true));
        set
    }
}

impl From<Candidate> for Candidates {
    fn from(candidate: Candidate) -> Self {
        Self::from_iter([candidate])
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] & other[digit])
    }
}

impl BitOr for Candidates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] | other[digit])
    }
}

impl BitOrAssign for Candidates {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Candidates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] - other[digit])
    }
}
