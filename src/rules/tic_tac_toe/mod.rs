//! Tic-tac-toe: the board, an exact coach, the computer, and a series of rounds.

mod board;
mod coach;
mod opponent;
mod series;
mod square;

pub use board::{Board, Outcome, Player};
pub use coach::{Advice, Slip, Verdict, advise, turning_point};
pub use opponent::Opponent;
pub use series::Series;
pub use square::{MoveError, Square, Squares};
