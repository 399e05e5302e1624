//! What stands around the board.

mod busy;
mod candidate_panel;
mod daily_offer;
mod pad;
mod puzzle_menu;
mod set_up;
mod set_up_tools;
mod setting_switch;
mod solved;
mod status_bar;
mod tint_palette;

pub use busy::Busy;
pub use candidate_panel::Keys;
pub use daily_offer::DailyOffer;
pub use pad::Pad;
pub use puzzle_menu::PuzzleMenu;
pub use set_up::SetUp;
pub use set_up_tools::{SetUpTools, UndecidedMarks};
pub use setting_switch::SettingSwitch;
pub use solved::Solved;
pub use status_bar::StatusBar;
pub use tint_palette::TintPalette;
