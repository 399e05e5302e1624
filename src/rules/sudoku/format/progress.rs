//! How one board follows from another: as progress on it, or as its solution.

use super::{Cause, squares};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Grid};

pub fn is_full(grid: &Grid) -> bool {
    Cell::all().all(|cell| grid[cell].is_some())
}

/// Whether `later` has every digit of `earlier`, which has some.
pub fn extends(later: &Grid, earlier: &Grid) -> bool {
    *earlier != Grid::BLANK
        && Cell::all().all(|cell| earlier[cell].is_none() || earlier[cell] == later[cell])
}

pub fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    is_full(solution)
        && !is_full(puzzle)
        && (extends(solution, puzzle) || *puzzle == Grid::BLANK)
        && !solution.has_duplicate()
}

/// Takes entries and marks from a later state of the same board, which may leave out the givens.
pub fn advance(board: &mut Board, state: &Board) -> Result<(), Cause> {
    for cell in Cell::all() {
        let (square, later) = (&mut board[cell], state[cell]);
        if !square.given {
            square.digit = later.digit.or(square.digit);
            square.centre |= later.centre;
        } else if later.digit.is_some() && later.digit != square.digit {
            return Err(Cause::Disagrees(cell));
        }
    }
    Ok(())
}

/// Takes marks from a grid that holds nothing else, so that a lone digit is a mark too.
pub fn add_marks(board: &mut Board, marks: &Board) -> Result<(), Cause> {
    let mut state = marks.clone();
    for cell in marks.digits().filled() - board.digits().filled() {
        state[cell] = squares::marked(marks[cell].digit.into_iter().collect());
    }
    advance(board, &state)
}
