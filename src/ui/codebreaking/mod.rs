//! The page of both guessing games, which differ in their rules and their look alone.

mod actions;
mod answer_pad;
mod bar;
mod board;
mod coach_panel;
mod commands;
mod computer;
mod daily;
mod drag;
mod ending;
mod keypad;
mod move_entry;
mod options;
mod page;
mod pegs;
mod question;
mod review;
mod settings;
mod state;
mod statistics;
mod status;
mod words;

pub use commands::Codebreaking;
pub use page::CodebreakingPage;
