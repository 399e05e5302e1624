//! Puzzles on paper: pages of SVG, whose unit is the millimetre.
//!
//! A [`Draft`] holds the player's choices. Its [`Recipe`] orders the puzzles, which are put into
//! words as [`Sheet`]s, and a [`Booklet`] of those draws the pages.

mod code;
mod draft;
mod guesses;
mod pages;
mod paper;
mod qr_code;
mod recipe;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

pub use code::{BookletCode, CodeError};
pub use draft::{Draft, Wanted};
pub use pages::{Booklet, Style};
pub use paper::{Paper, PerPage};
pub use qr_code::{QrCode, is_public};
pub use recipe::{Dealing, Genre, MOST_PUZZLES, Order, Puzzle, Recipe};
pub use sheet::{Labels, Sheet, Wording};
