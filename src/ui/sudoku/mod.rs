//! The Sudoku page. Its components read `state`, and act through `commands`.

mod address;
mod board;
mod coach;
mod commands;
mod controls;
mod course;
mod dialogs;
mod files;
mod page;
mod picture;
mod print;
mod review;
mod shortcuts;
mod speech;
mod state;
mod step;

pub use course::Course;
pub use page::Sudoku;
pub use review::ReviewPage;
pub use state::{Resumed, SudokuState};
