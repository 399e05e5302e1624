//! Printing: one puzzle, or a booklet with its preview.

mod booklet;
mod choice;
mod preview;
mod printer;
mod qr_image;

pub use booklet::BookletForm;
pub use printer::{PrintedPages, Printer, Printout};
pub use qr_image::QrImage;
