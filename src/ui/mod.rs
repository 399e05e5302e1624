//! Leptos components. They show state and send moves, and decide no rule.

mod app;
mod codebreaking;
mod double_press;
mod effect;
mod events;
mod focus;
mod header;
mod job;
mod lane;
mod notices;
mod route;
mod shell;
mod stages;
mod stored;
mod sudoku;
mod table;
mod theme;
mod tic_tac_toe;
mod widgets;

pub use app::mount;
