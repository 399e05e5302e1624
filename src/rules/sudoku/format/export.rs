//! The files of other programs. Nothing here uses the reader, so the page can link it alone.

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Digit, Grid};

/// Nine rows with `.` for a blank. With entries, `[Puzzle]` has the givens and `[State]` both.
pub fn sdk(board: &Board) -> String {
    let (givens, digits) = (board.givens(), board.digits());
    if givens == digits {
        rows(&givens, "", "")
    } else {
        [
            "[Puzzle]\n",
            &rows(&givens, "", ""),
            "[State]\n",
            &rows(&digits, "", ""),
        ]
        .concat()
    }
}

/// Simple Sudoku's ruled grid. Like the plain format, it holds givens and entries alike.
pub fn ss(board: &Board) -> String {
    rows(&board.digits(), "|", "-----------\n")
}

/// A collection, with 81 digits a line and `0` for a blank.
pub fn sdm(puzzles: impl IntoIterator<Item = Grid>) -> String {
    let line = |givens: Grid| format!("{givens}\n").replace('.', "0");
    puzzles.into_iter().map(line).collect()
}

fn rows(grid: &Grid, between_stacks: &str, between_bands: &str) -> String {
    let mut text = String::new();
    for cell in Cell::all() {
        text.push_str(match (cell.row(), cell.column()) {
            (3 | 6, 0) => between_bands,
            (_, 3 | 6) => between_stacks,
            _ => "",
        });
        text.push(grid[cell].map_or('.', Digit::to_char));
        if cell.column() == 8 {
            text.push('\n');
        }
    }
    text
}
