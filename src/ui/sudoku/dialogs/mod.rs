//! The dialogs that keep expert tools one step away.

mod calendar;
mod help;
mod open;
mod paste;
mod recent;
mod recent_collections;
mod recent_game;
mod share;
mod statistics;
mod times_chart;
mod tools;

pub use open::OpenDialogs;
