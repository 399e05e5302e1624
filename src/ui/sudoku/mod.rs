//! The Sudoku page. Its components read `state`, and act through `commands`.

mod board;
mod coach;
mod commands;
mod controls;
mod dialogs;
mod files;
mod page;
mod picture;
mod shortcuts;
mod speech;
mod state;
mod step;

pub use page::Sudoku;
pub use state::{Resumed, SudokuState};
