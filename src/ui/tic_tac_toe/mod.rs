//! The tic-tac-toe page.

mod board;
mod options;
mod page;
mod state;

pub use page::TicTacToePage;
pub use state::TicTacToe;
