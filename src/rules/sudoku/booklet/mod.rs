//! Puzzles on paper: pages of SVG, whose unit is the millimetre.

mod draft;
mod pages;
mod paper;
mod qr_code;
#[cfg(test)]
mod tests;

pub use draft::{Draft, MOST_PUZZLES, Wanted};
pub use pages::{Booklet, Labels, PrintedPuzzle};
pub use paper::{Paper, PerPage};
pub use qr_code::{QrCode, is_public};
