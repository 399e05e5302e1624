//! The formats of other programs, one a file.

mod address;
mod fpuzzles;
pub mod hodoku;
mod ipuz;
mod libresudoku;
pub mod opensudoku;
mod recognise;
mod solo;
mod sudoku_coach;
mod sudoku_exchange;
mod sudokupad;
mod sudokuwiki;

pub use address::Address;
pub use recognise::{link_to_site, read_code, read_document};
