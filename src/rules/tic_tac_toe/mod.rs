//! Tic-tac-toe: the board, and an exact coach.
//!
//! ```
//! use parlour::rules::tic_tac_toe::{Board, Forecast, Outcome, Player, advise};
//!
//! let mut board = Board::default();
//! for cell in ["0 0", "0 1"] {
//!     board = board.play(cell.parse()?)?;
//! }
//! assert!(board.play("0 0".parse()?).is_err(), "that one is taken");
//!
//! // O has slipped. The coach sees X's win, and plays both sides to the end.
//! let best = |board| advise(board).into_iter().find(|advice| advice.best);
//! assert_eq!(best(board).unwrap().forecast, Forecast::Win(3));
//! while let Some(advice) = best(board) {
//!     board = board.play(advice.cell)?;
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Won(Player::X)));
//! # Ok::<(), parlour::rules::tic_tac_toe::MoveError>(())
//! ```

mod board;
mod cell;
mod coach;
#[doc(hidden)]
pub mod session;

pub use board::{Board, Outcome, Player};
pub use cell::{Cell, MoveError};
pub use coach::{Advice, Forecast, Reason, advise};
