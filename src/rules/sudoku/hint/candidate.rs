//! A digit in a square, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Layout};

/// A digit that a square might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// The square.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the two are different, and cannot both be true.
    pub(super) fn is_rival_of(self, other: Self, layout: &Layout) -> bool {
        if self.digit == other.digit {
            layout.peers(self.cell).contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }
}

/// A set of candidates: for each digit, its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Candidates([Cells; Digit::MOST]);

impl Candidates {
    pub const NONE: Self = Self([Cells::NONE; Digit::MOST]);

    /// Each of these digits, in the squares that the function gives for it.
    #[inline]
    pub fn from_fn(digits: Digits, mut cells: impl FnMut(Digit) -> Cells) -> Self {
        let mut set = Self::NONE;
        digits.iter().for_each(|digit| set[digit] = cells(digit));
        set
    }

    /// Each of these digits in each of these squares.
    pub fn of(cells: Cells, digits: Digits) -> Self {
        Self::from_fn(digits, |_| cells)
    }

    fn combine(&self, other: &Self, operator: impl Fn(Cells, Cells) -> Cells) -> Self {
        Self(std::array::from_fn(|index| {
            operator(self.0[index], other.0[index])
        }))
    }

    pub fn of_digit(cells: Cells, digit: Digit) -> Self {
        Self::of(cells, Digits::of(digit))
    }

    pub fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> Digits {
        Digits::up_to(Digit::MOST)
            .iter()
            .filter(|&d| !self[d].is_empty())
            .collect()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.digits().iter().map(|digit| self[digit].len()).sum()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn set(&mut self, candidate: Candidate, present: bool) {
        self[candidate.digit].set(candidate.cell, present);
    }

    /// The members, by digit and then by square.
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        self.digits()
            .iter()
            .flat_map(move |d| self[d].iter().map(move |cell| Candidate::new(cell, d)))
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
        self.combine(&other, Cells::bitand)
    }
}

impl BitOr for Candidates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(&other, Cells::bitor)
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
        self.combine(&other, Cells::sub)
    }
}

/// The members of a set, numbered from 0 in its order. A table by these numbers is small, where
/// one for every candidate of the largest board would be slow to make and to clear.
pub struct Numbering {
    members: Vec<Candidate>,
    numbers: Box<[[u16; Cell::SLOTS]; Digit::MOST]>,
}

impl Numbering {
    pub fn new(set: &Candidates) -> Self {
        let members: Vec<Candidate> = set.iter().collect();
        let mut numbers = Box::new([[0; Cell::SLOTS]; Digit::MOST]);
        for (number, member) in members.iter().enumerate() {
            numbers[member.digit.index()][member.cell.slot()] = number as u16;
        }
        Self { members, numbers }
    }

    /// The number of a member.
    pub fn of(&self, member: Candidate) -> usize {
        self.numbers[member.digit.index()][member.cell.slot()].into()
    }

    /// The members, each at its number.
    pub fn members(&self) -> &[Candidate] {
        &self.members
    }
}
