//! Puzzles in and out of files.

mod backup;
mod collection_list;
mod collection_row;
mod earlier_game;
mod file_kind;
mod loading;
mod next_puzzle;
mod picker;
mod saving;

pub use backup::BackupButton;
pub use collection_list::CollectionList;
pub use earlier_game::EarlierGame;
pub use loading::{FileLoader, accept_drops_pastes_and_links};
pub use next_puzzle::NextPuzzle;
pub use picker::{Picker, PickerButton};
pub use saving::{export_collection, save};

pub use crate::rules::sudoku::format::export::Export;
