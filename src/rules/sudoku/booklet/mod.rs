//! Puzzles on paper: pages of SVG, whose unit is the millimetre.

mod contents;
mod layout;
mod pages;
mod qr_code;
#[cfg(test)]
mod tests;

pub use contents::{Booklet, MOST_PUZZLES, Paper, PerPage, PrintedPuzzle, spread};
pub use qr_code::QrCode;
