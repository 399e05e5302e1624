//! The page of both guessing games, which differ in their rules and their look alone.

mod actions;
mod board;
mod coach;
mod coach_panel;
mod commands;
mod daily;
mod drag;
mod keys;
mod move_entry;
mod options;
mod page;
mod pegs;
mod review;
mod settings;
mod state;
mod statistics;

pub use commands::Codebreaking;
pub use page::CodebreakingPage;
