//! What stands around the board.

mod busy;
mod candidate_panel;
mod puzzle_menu;
mod solved;
mod status_bar;
mod tools;

pub use busy::Busy;
pub use puzzle_menu::PuzzleMenu;
pub use status_bar::StatusBar;
pub use tools::Tools;
