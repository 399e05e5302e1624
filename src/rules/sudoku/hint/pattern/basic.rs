//! The basic patterns, which are steps of their own and also serve inside forcing chains.

use super::lines::Fish;
use crate::rules::sudoku::hint::candidate::Candidates;
use crate::rules::sudoku::hint::sets;
use crate::rules::sudoku::hint::technique::Technique;
use crate::rules::sudoku::{Cells, Digit, Digits, House};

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
            Self::Locked { base, .. } if sets::is_block(base) => Pointing,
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
    pub fn cover(&self) -> Cells {
        match *self {
            Self::Locked { cover, .. } => cover.cells(),
            Self::NakedSet(..) | Self::HiddenSet(..) => Cells::NONE,
            Self::Fish(fish) => fish.cover.cells(),
        }
    }

    /// The candidates that make it up, whether or not they are still there.
    pub fn body(&self) -> Candidates {
        match *self {
            Self::Locked { digit, base, cover } => {
                Candidates::of_digit(base.cells() & cover.cells(), digit)
            }
            Self::NakedSet(_, cells, digits) | Self::HiddenSet(_, cells, digits) => {
                Candidates::of(cells, digits)
            }
            Self::Fish(Fish { digit, base, cover }) => {
                Candidates::of_digit(base.cells() & cover.cells(), digit)
            }
        }
    }

    /// The candidates that must be gone for the pattern to hold.
    pub fn needs_gone(&self) -> Candidates {
        match *self {
            Self::Locked { digit, base, cover } => {
                Candidates::of_digit(base.cells() - cover.cells(), digit)
            }
            Self::NakedSet(_, cells, digits) => Candidates::of(cells, !digits),
            Self::HiddenSet(house, cells, digits) => Candidates::of(house.cells() - cells, digits),
            Self::Fish(Fish { digit, base, cover }) => {
                Candidates::of_digit(base.cells() - cover.cells(), digit)
            }
        }
    }

    /// The candidates that it rules out, whether or not they are still there.
    pub fn rules_out(&self) -> Candidates {
        match *self {
            Self::Locked { digit, base, cover } => {
                Candidates::of_digit(cover.cells() - base.cells(), digit)
            }
            Self::NakedSet(house, cells, digits) => Candidates::of(house.cells() - cells, digits),
            Self::HiddenSet(_, cells, digits) => Candidates::of(cells, !digits),
            Self::Fish(Fish { digit, base, cover }) => {
                Candidates::of_digit(cover.cells() - base.cells(), digit)
            }
        }
    }
}
