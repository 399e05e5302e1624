//! Every job of the engine's worker.

pub mod codebreaking;
pub mod files;
pub mod hints;
pub mod sudoku;

use super::job::Kind;

pub const ALL: &[&[Kind]] = &[codebreaking::JOBS, files::JOBS, hints::JOBS, sudoku::JOBS];
