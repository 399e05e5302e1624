//! The basic patterns, which are steps of their own and also serve inside forcing chains.

use crate::rules::sudoku::hint::candidate::Candidates;
use crate::rules::sudoku::hint::geometry::{choices, places};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::hint::technique::Technique;
use crate::rules::sudoku::{Cells, Digit, Digits, House, Layout};

#[derive(Clone, Copy)]
pub enum Basic {
    /// All of the digit's places in `base` lie in `cover` too.
    Locked {
        digit: Digit,
        base: House,
        cover: House,
    },
    /// These squares of the house can hold only these digits, which are as many.
    NakedSet(House, Cells, Digits),
    /// These squares are the house's only places for these digits, which are as many.
    HiddenSet(House, Cells, Digits),
    Fish(Fish),
}

impl Basic {
    pub fn technique(&self) -> Technique {
        use Technique::*;
        match *self {
            Self::Locked { base, .. } if base.is_region() => Pointing,
            Self::Locked { .. } => Claiming,
            Self::NakedSet(_, cells, _) => [NakedPair, NakedTriple, NakedQuad][cells.len() - 2],
            Self::HiddenSet(_, cells, _) => [HiddenPair, HiddenTriple, HiddenQuad][cells.len() - 2],
            Self::Fish(fish) => [XWing, Swordfish, Jellyfish][fish.base.count() - 2],
        }
    }

    /// The houses in which it is found.
    pub fn houses(&self) -> Vec<House> {
        match *self {
            Self::Locked { base: house, .. }
            | Self::NakedSet(house, ..)
            | Self::HiddenSet(house, ..) => vec![house],
            Self::Fish(fish) => fish.base.iter().collect(),
        }
    }

    /// The squares of the other houses that it bears on.
    pub fn cover(&self, layout: &Layout) -> Cells {
        match *self {
            Self::Locked { cover, .. } => layout.cells_of(cover),
            Self::NakedSet(..) | Self::HiddenSet(..) => Cells::NONE,
            Self::Fish(fish) => fish.cover.cells(layout),
        }
    }

    /// The candidates that make it up.
    pub fn body(&self, position: &Position) -> Candidates {
        let layout = position.layout();
        match *self {
            Self::NakedSet(_, cells, digits) | Self::HiddenSet(_, cells, digits) => {
                position.select(cells, digits)
            }
            Self::Locked { digit, .. } | Self::Fish(Fish { digit, .. }) => {
                position.select(self.base(layout) & self.cover(layout), Digits::of(digit))
            }
        }
    }

    /// The candidates that must go for the pattern to hold.
    pub fn needs_gone(&self, position: &Position) -> Candidates {
        let layout = position.layout();
        match *self {
            Self::NakedSet(_, cells, digits) => position.select_except(cells, digits),
            Self::HiddenSet(_, cells, digits) => position.select(self.base(layout) - cells, digits),
            Self::Locked { digit, .. } | Self::Fish(Fish { digit, .. }) => {
                position.select(self.base(layout) - self.cover(layout), Digits::of(digit))
            }
        }
    }

    /// The candidates that it rules out.
    pub fn rules_out(&self, position: &Position) -> Candidates {
        let layout = position.layout();
        match *self {
            Self::NakedSet(_, cells, digits) => position.select(self.base(layout) - cells, digits),
            Self::HiddenSet(_, cells, digits) => position.select_except(cells, digits),
            Self::Locked { digit, .. } | Self::Fish(Fish { digit, .. }) => {
                position.select(self.cover(layout) - self.base(layout), Digits::of(digit))
            }
        }
    }

    /// The squares of its [houses](Self::houses).
    fn base(&self, layout: &Layout) -> Cells {
        match *self {
            Self::Locked { base: house, .. }
            | Self::NakedSet(house, ..)
            | Self::HiddenSet(house, ..) => layout.cells_of(house),
            Self::Fish(fish) => fish.base.cells(layout),
        }
    }
}

/// Some rows, or some columns, as one bit each.
#[derive(Clone, Copy)]
pub struct Lines {
    pub rows: bool,
    pub bits: u16,
}

impl Lines {
    pub fn count(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = House> + Clone {
        places(self.bits).map(move |n| {
            if self.rows {
                House::row(n)
            } else {
                House::column(n)
            }
        })
    }

    pub fn cells(self, layout: &Layout) -> Cells {
        layout.cells_of_all(self.iter())
    }

    /// The lines of the other direction that pass through the digit's places in these.
    pub fn crossing(self, position: &Position, digit: Digit) -> Self {
        Self {
            rows: !self.rows,
            bits: self
                .iter()
                .fold(0, |bits, line| bits | position.spots(line, digit)),
        }
    }

    pub fn choose(self, size: usize) -> impl Iterator<Item = Self> {
        choices(self.bits, size).map(move |bits| Self { bits, ..self })
    }
}

/// In the `base` lines, the digit lies only in the `cover` lines, which are as many.
#[derive(Clone, Copy)]
pub struct Fish {
    pub digit: Digit,
    pub base: Lines,
    pub cover: Lines,
}
