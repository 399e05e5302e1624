//! How one board follows from another: as progress on it, or as its solution.

use super::{Cause, squares};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Status, Sudoku};

/// Whether `later` has every digit of `earlier`, which has some.
pub fn extends(later: &Sudoku, earlier: &Sudoku) -> bool {
    let agrees = |cell| earlier[cell] == later[cell];
    later.layout() == earlier.layout() && !earlier.is_blank() && earlier.filled().iter().all(agrees)
}

pub fn solves(solution: &Sudoku, puzzle: &Sudoku) -> bool {
    let is_any = puzzle.is_blank() && solution.layout() == puzzle.layout();
    (extends(solution, puzzle) || is_any)
        && solution != puzzle
        && solution.status() == Status::Solved
}

/// Takes entries and marks from a later state of the same board, which may leave out the givens.
pub fn advance(board: &mut Board, state: &Board) -> Result<(), Cause> {
    if let Some(other) = [&*board, state]
        .into_iter()
        .find(|one| !one.layout().is_classic())
    {
        return Err(Cause::NotClassic(other.layout().side()));
    }
    for cell in state.layout().cells() {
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
