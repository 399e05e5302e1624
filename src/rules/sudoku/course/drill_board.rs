//! A drill's position as a player would have it.

use super::drill::Drill;
use super::problem::Problem;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Technique};

/// The easiest techniques are for playing without marks, which would give them away.
pub fn needs_marks(technique: Technique) -> bool {
    technique >= Technique::Pointing
}

impl Drill {
    pub fn board(&self) -> Board {
        self.problem.board(needs_marks(self.step.technique))
    }
}

impl Problem {
    /// With or without the candidates as centre marks.
    pub(super) fn board(&self, marked: bool) -> Board {
        let position = self.position();
        let mut board = Board::new(&self.givens);
        for cell in Cell::all() {
            board[cell].digit = self.digits[cell];
            if marked {
                board[cell].centre = position.digits(cell);
            }
        }
        board
    }
}
