//! Sudoku, Bulls and Cows, Mastermind and tic-tac-toe, each with a coach that explains.
//!
//! [`rules`] is the library: [`sudoku`](rules::sudoku), [`codebreaking`](rules::codebreaking) and
//! [`tic_tac_toe`](rules::tic_tac_toe). With `default-features = false` it builds alone, for any
//! target. The default feature, `web`, adds the page that plays the games.
//!
//! # Read, solve and rate a Sudoku
//!
//! ```
//! use parlour::rules::sudoku::{Cell, Grid, Level};
//!
//! let puzzle: Grid = "
//!     4 8 X  X X X  X 3 X
//!     X X X  X X 3  6 5 X
//!     7 X X  X X 5  2 X 4
//!     X 9 X  X 1 X  X X 3
//!     X X 2  X 6 X  9 X X
//!     3 X X  X 7 X  X 1 X
//!     6 X 4  9 X X  X X 8
//!     X 1 3  4 X X  X X X
//!     X 7 X  X X X  X 4 1"
//!     .parse()?;
//!
//! let cell = Cell::new(0, 2).unwrap();
//! assert_eq!(puzzle.candidates(cell).to_string(), "1569");
//! assert_eq!(puzzle.solution().unwrap()[cell].unwrap().get(), 5);
//! assert_eq!(puzzle.rating().unwrap().level(), Level::Easy);
//! # Ok::<(), parlour::rules::sudoku::ReadError>(())
//! ```
//!
//! # Ask the coach for a step
//!
//! A step is data: its technique, its conclusion and its [drawing](rules::sudoku::Step::drawing).
//! It displays as the sentence that explains it.
//!
//! ```
//! use parlour::rules::sudoku::{Hint, Level, generate};
//!
//! let puzzle = generate(Level::Medium, 7);
//! let (entries, marks) = ([], []);
//! let Hint::Step(step) = puzzle.hint(&entries, &marks) else {
//!     unreachable!("a new puzzle has one solution, and no mistake");
//! };
//! println!("{} ({}): {step}", step.technique, step.rating);
//!
//! let placed = step.place.unwrap();
//! assert_eq!(puzzle.solution().unwrap()[placed.cell], Some(placed.digit));
//! ```
//!
//! # Play a round of Bulls and Cows
//!
//! ```
//! use parlour::rules::codebreaking::{Phase, Round, Rules};
//!
//! let mut round = Round::against(Rules::BULLS_AND_COWS, "0917".parse()?)?;
//! round.guess("0179".parse()?)?;
//! assert_eq!(round.clues()[0].answer().to_string(), "1A3B");
//! round.guess("0917".parse()?)?;
//! assert_eq!(round.phase(), Phase::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "web")]
mod browser;
pub mod rules;
#[cfg(feature = "scan")]
pub mod scan;
#[cfg(any(feature = "web", test))]
mod storage;
#[cfg(feature = "web")]
mod ui;
#[doc(hidden)]
pub mod words;
#[cfg(feature = "worker")]
mod worker;

/// The entry points of src/bin, which are no part of the library.
#[doc(hidden)]
pub mod start {
    #[cfg(feature = "web")]
    pub use crate::ui::mount as page;
    #[cfg(feature = "worker")]
    pub use crate::worker::{serve_engine as engine, serve_scanner as scanner};
}
