//! The Sudoku page. Its components read `state`, and act through `commands`.

mod address;
mod board;
mod coach;
mod commands;
mod controls;
mod course;
mod dialogs;
mod editor;
mod files;
mod finish;
mod habit;
mod page;
mod picture;
mod print;
mod review;
mod shortcuts;
mod speech;
mod spotlight;
mod state;
mod step;
mod symbols;

pub use course::{Course, CourseProgress, NextLesson};
pub use habit::{OtherKinds, Speed, SudokuProgress, SudokuToday, UnfinishedGame};
pub use page::Sudoku;
pub use review::ReviewPage;
pub use state::{GameState, Resumed, SudokuState};
