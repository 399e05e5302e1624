//! How a square looks, derived from the board and the selection.

use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::{Cell, Cells};
use crate::ui::sudoku::speech::repeats;
use crate::ui::sudoku::state::Selection;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellState {
    pub square: Square,
    /// Whether its digit is repeated in its row, its column and its box.
    pub repeats: [bool; 3],
    /// Its entry is known not to be the solution's.
    pub wrong: bool,
    pub selected: bool,
    pub peer: bool,
    pub tab_stop: bool,
}

impl CellState {
    /// The states of all 81 squares, in reading order.
    pub fn all(board: &Board, selection: Selection, wrong: Cells) -> Vec<Self> {
        let digits = board.digits();
        let peers = selection.focus().map_or(Cells::NONE, Cell::peers);
        let state = |cell: Cell| Self {
            square: board[cell],
            repeats: repeats(&digits, cell),
            wrong: wrong.contains(cell),
            selected: selection.cells.contains(cell),
            peer: peers.contains(cell),
            tab_stop: selection.cursor == cell,
        };
        Cell::all().map(state).collect()
    }

    pub fn is_duplicate(&self) -> bool {
        self.repeats.contains(&true)
    }
}
