//! Puzzles on paper: pages of SVG, whose unit is the millimetre.

#[cfg(any(test, feature = "web"))]
mod choices;
mod contents;
mod layout;
mod pages;
mod qr_code;
#[cfg(test)]
mod tests;

#[cfg(feature = "web")]
pub use {
    choices::{MOST_PUZZLES, spread},
    contents::{Paper, PerPage, PrintedPuzzle},
    qr_code::is_public,
};
#[cfg(feature = "worker")]
pub use {contents::Booklet, qr_code::QrCode};
