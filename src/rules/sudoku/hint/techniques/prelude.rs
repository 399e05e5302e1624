//! What every technique uses.

pub(super) use crate::rules::sudoku::hint::{
    candidate::{Candidate, Candidates, Numbering},
    effect::Effect,
    finding::Finding,
    geometry::{Crossing, Spots, choices, has_two_to},
    pattern::*,
    position::Position,
    technique::Technique,
};
pub(super) use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House, HouseKind};
