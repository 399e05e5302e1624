//! Leptos components. They show state and send moves, and decide no rule.

mod app;
mod codebreaking;
mod drops;
mod effects;
mod events;
mod game_states;
mod header;
mod home;
mod job;
mod language;
mod lazy;
mod menu;
mod notices;
mod route;
mod storage;
mod stored;
mod sudoku;
mod theme;
mod tic_tac_toe;
mod today;
mod widgets;
mod words;

pub use app::mount;
