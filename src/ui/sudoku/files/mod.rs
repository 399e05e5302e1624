//! Puzzles in and out of files.

mod backup;
mod collection_list;
mod collection_row;
mod earlier_game;
mod loading;
mod saving;
mod ways_in;

pub use backup::BackupButton;
pub use collection_list::{CollectionList, NextPuzzle};
pub use earlier_game::EarlierGame;
pub use loading::FileLoader;
pub use saving::{export_collection, save};
pub use ways_in::{Picker, PickerButton, accept_drops_pastes_and_links};

pub use crate::rules::sudoku::format::export::Export;
