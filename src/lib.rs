//! Sudoku, Bulls and Cows, Mastermind and tic-tac-toe: the rules, and the page that plays them.
//!
//! [`rules`] is the library. It builds alone, for any target, with `--no-default-features`.
//!
//! ```
//! use parlour::rules::sudoku::Grid;
//!
//! let blank: Grid = "XXXXXXXXX\n".repeat(9).parse()?;
//! assert_eq!(blank.count_solutions(2), 2);
//! # Ok::<(), parlour::rules::sudoku::ReadError>(())
//! ```

// Most rules are private and serve the page, so only a build with the page can tell what is unused.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

#[cfg(feature = "worker")]
mod browser;
pub mod rules;
#[doc(hidden)]
pub mod strategy_tool;
#[cfg(feature = "web")]
mod ui;
#[cfg(feature = "worker")]
mod worker;

/// The entry points of src/bin, which are no part of the library.
#[doc(hidden)]
pub mod start {
    #[cfg(feature = "web")]
    pub use crate::ui::mount as page;
    #[cfg(feature = "worker")]
    pub use crate::worker::serve as engine;
}
