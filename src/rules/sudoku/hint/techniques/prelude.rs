//! What every technique uses.

pub(super) use crate::rules::sudoku::hint::{
    candidate::{Candidate, Candidates},
    effect::Effect,
    finding::Finding,
    pattern::*,
    position::Position,
    sets,
    technique::Technique,
};
pub(super) use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};
