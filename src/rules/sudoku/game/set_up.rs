//! Setting a puzzle up: Edit puzzle, and Start.

use super::change::Change;
use super::log::MoveKind;
use super::origin::Origin;
use super::ranking::Unranked;
use super::state::Game;
use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::snapshot::Snapshot;
use crate::rules::sudoku::{Cell, Cells, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("The board is empty. Type in the puzzle's digits first.")]
    Empty,
    #[error("Every digit here is an entry. A puzzle needs givens too.")]
    OnlyEntries,
    #[error("A puzzle cannot start with a duplicate. Correct the red squares first.")]
    Duplicate,
}

impl Board {
    /// The same board with its givens open to correction.
    fn reopened(&self) -> Self {
        let givens = self.givens();
        self.changed(Cells::ALL, &|cell, square| {
            square.stays_entry = square.digit.is_some() && !square.given;
            square.given = false;
            // If a given turns out to be wrong, the candidates that it ruled out come back.
            if !square.centre.is_empty() {
                square.cleared_centre |= !givens.candidates(cell) - square.centre;
            }
        })
    }

    /// The same entries and marks around these givens.
    fn with_givens(&self, givens: &Grid) -> Self {
        self.changed(Cells::ALL, &|cell, square| {
            *square = Square {
                digit: givens[cell].or(square.digit.filter(|_| !square.given)),
                given: givens[cell].is_some(),
                stays_entry: false,
                cleared_centre: square.cleared_centre & givens.candidates(cell),
                ..*square
            };
        })
    }
}

impl Game {
    /// A board to be checked and then started, such as a picture gives.
    pub fn to_set_up(givens: &Grid, entries: &Grid) -> Self {
        let mut board = Board::new(givens);
        for cell in entries.filled() - givens.filled() {
            board[cell].digit = entries[cell];
        }
        Snapshot::from(board.reopened()).into()
    }

    pub fn can_edit(&self) -> bool {
        self.board.has_givens() && !self.paused
    }

    /// Edit puzzle: reopens the givens. The entries stay the player's.
    pub fn edit(&mut self) {
        if self.can_edit() {
            let change = Change::between(&self.board, &self.board.reopened());
            self.commit(MoveKind::Edit, change);
        }
    }

    /// While setting up, makes the givens-to-be among these squares entries, and the reverse.
    pub fn swap_kind(&mut self, cells: Cells) {
        if !self.board.has_givens() {
            let filled = cells & self.board.digits().filled();
            let board = self
                .board
                .changed(filled, &|_, square| square.stays_entry ^= true);
            self.play(MoveKind::Swap, &board);
        }
    }

    /// Fixes the givens. Entries, marks, the bookmark and the time are kept.
    pub fn start(&mut self) -> Result<(), StartError> {
        let givens = self.board.puzzle();
        if self.board.has_givens() {
            return Ok(());
        } else if self.board.digits() == Grid::BLANK {
            return Err(StartError::Empty);
        } else if givens == Grid::BLANK {
            return Err(StartError::OnlyEntries);
        } else if givens.has_duplicate() {
            return Err(StartError::Duplicate);
        }
        let (earlier, board) = (self.digits_before_edit(), self.board.with_givens(&givens));
        if earlier.givens() != givens {
            self.become_another_puzzle();
        }
        let (timed, entries) = (earlier.entries(), board.entries());
        if entries
            .filled()
            .iter()
            .any(|cell: Cell| entries[cell] != timed[cell])
        {
            self.unrank(Unranked::Untimed);
        }
        self.bookmark = self.bookmark.take().map(|kept| kept.with_givens(&givens));
        self.commit(MoveKind::Start, Change::between(&self.board, &board));
        Ok(())
    }

    /// Edit puzzle touches every digit, so its move holds them all.
    fn digits_before_edit(&self) -> Board {
        let mut board = Board::default();
        if let Some(edit) = self
            .history
            .done()
            .rfind(|made| made.kind == MoveKind::Edit)
        {
            edit.change.reversed().apply(&mut board);
        }
        board
    }

    fn become_another_puzzle(&mut self) {
        self.level = None;
        if let Origin::Daily(_) = self.origin {
            self.title.clear();
        }
        if self.origin != Origin::Practice {
            self.origin = Origin::Own;
        }
        if self.solve.take().is_some() {
            self.unrank(Unranked::Replay);
        }
    }
}
