//! How a square looks, derived from the board and the selection.

use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::{Cell, Cells, Digit};
use crate::ui::sudoku::speech::{describe, repeats};
use crate::ui::sudoku::state::Selection;

/// What is written in a square, and what is known of that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Contents {
    pub square: Square,
    /// Whether its digit is repeated in its row, its column and its box.
    pub repeats: [bool; 3],
    /// Its entry is known not to be the solution's.
    pub wrong: bool,
    /// It was read from a picture, perhaps wrongly.
    pub doubtful: bool,
    /// Its digit is a given, or becomes one at Start.
    pub in_puzzle: bool,
    /// Even a few centre marks lie three by three.
    pub marks_in_place: bool,
}

impl Contents {
    /// Those of all 81 squares, in reading order.
    pub fn all(board: &Board, wrong: Cells, doubtful: Cells, marks_in_place: bool) -> Vec<Self> {
        let (digits, puzzle) = (board.digits(), board.puzzle());
        let duplicates = digits.duplicates();
        let contents = |cell: Cell| Self {
            square: board[cell],
            repeats: if duplicates.contains(cell) {
                repeats(&digits, cell)
            } else {
                [false; 3]
            },
            wrong: wrong.contains(cell),
            doubtful: doubtful.contains(cell),
            in_puzzle: puzzle[cell].is_some(),
            marks_in_place,
        };
        Cell::all().map(contents).collect()
    }

    pub fn is_duplicate(&self) -> bool {
        self.repeats.contains(&true)
    }

    /// Whether the digit can be seen here, large or as a mark.
    pub fn shows(&self, digit: Digit) -> bool {
        match self.square.digit {
            Some(written) => written == digit,
            None => self.square.marks().contains(digit),
        }
    }

    /// What a screen reader calls the square.
    pub fn name(&self, cell: Cell) -> String {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        let words = describe(&self.square, self.repeats, self.wrong);
        let doubt = if self.doubtful { ", doubtful" } else { "" };
        format!("Row {row}, column {column}, {words}{doubt}")
    }
}

/// How a square stands to the selection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellState {
    pub selected: bool,
    pub tab_stop: bool,
}

impl CellState {
    pub fn of(cell: Cell, selection: Selection) -> Self {
        Self {
            selected: selection.cells.contains(cell),
            tab_stop: selection.cursor == cell,
        }
    }
}
