//! What every part of the renderer uses.

pub(super) use super::phrase::*;
pub(super) use crate::rules::sudoku::hint::{
    candidate::{Candidate, Candidates},
    explain::drawing::{Drawing, Role},
    explain::text::Text,
    pattern::*,
    position::Position,
    sets,
};
pub(super) use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};
