//! The dialogs that keep expert tools one step away.

mod calendar;
mod how_to_play;
mod keyboard;
mod more;
mod open;
mod paste;
mod rating;
mod recent;
mod recent_collections;
mod recent_game;
mod settings;
mod share;
mod statistics;
mod times_chart;

pub use open::OpenDialogs;
