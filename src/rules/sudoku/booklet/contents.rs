//! What a booklet holds, and how it is to be set.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PerPage {
    One = 1,
    Two = 2,
    Four = 4,
    Six = 6,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedPuzzle {
    pub givens: Grid,
    /// It stands above the puzzle, and above its answer.
    pub caption: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Booklet {
    pub title: String,
    pub puzzles: Vec<PrintedPuzzle>,
    pub paper: Paper,
    pub per_page: PerPage,
    pub large_print: bool,
    pub answers: bool,
    /// What a puzzle's link begins with.
    pub address: String,
}
