//! The signals of the Sudoku page: small `Copy` states, each with its own behaviour.

mod bundle;
pub mod clock;
mod coach;
mod collection;
mod daily;
mod dialogs;
mod errors;
mod game;
mod game_status;
mod grading;
mod input;
mod loader;
mod new_puzzle;
mod picture;
mod results;
mod saved_games;
mod selection;
mod set_up;
mod settings;
mod settled;

pub use bundle::SudokuState;
pub use coach::{Analysis, Card, Coach, OpenHint};
pub use collection::CollectionState;
pub use daily::Daily;
pub use dialogs::{DialogKind, Dialogs};
pub use errors::Errors;
pub use game::GameState;
pub use grading::Grading;
pub use input::{Input, Mode, Pick, colours};
pub use loader::Loader;
pub use new_puzzle::NewPuzzle;
pub use picture::{Photo, PictureState};
pub use results::ResultsState;
pub use saved_games::Resumed;
pub use selection::{Selection, SelectionState};
pub use set_up::SetUpState;
pub use settings::{Settings, stored_name};
pub use settled::{set_if_changed, settled};

pub use crate::rules::sudoku::settings::Setting;
