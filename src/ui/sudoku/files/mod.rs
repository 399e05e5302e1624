//! Puzzles in and out of files.

mod collection_list;
mod loading;
mod picker;
mod saving;

pub use collection_list::CollectionList;
pub use loading::{FileLoader, accept_drops_pastes_and_links};
pub use picker::{Picker, PickerButton};
pub use saving::{Export, save};
