//! Hints, reveals and rewinding, and what each costs.

use super::change::Change;
use super::log::MoveKind;
use super::moves::Layer;
use super::ranking::Unranked;
use super::state::Game;
use crate::rules::sudoku::hint::Hint;
use crate::rules::sudoku::{Cell, Cells, Grid};

impl Game {
    /// Counts help that the player is shown: a hint, the solving path or the available steps.
    /// `gives_away` is the square whose digit it tells. Seeing the same again at once is free.
    pub fn count_hint(&mut self, gives_away: Option<Cell>) {
        let kind = MoveKind::HintShown(gives_away);
        if self.takes_moves() && self.log().last().is_none_or(|last| last.kind != kind) {
            self.add_hint();
            self.commit(kind, Change::default());
        }
    }

    /// A solve that is already on record is not spoilt by help afterwards.
    fn add_hint(&mut self) {
        self.hints = self.hints.saturating_add(self.solve.is_none().into());
    }

    /// Does what a hint concludes. Showing it is what [counts](Self::count_hint).
    pub fn follow_hint(&mut self, hint: &Hint, tidy: bool) {
        self.play(MoveKind::Hint, &self.board.following(hint, tidy));
    }

    /// Enters digits that the coach has deduced, such as all singles, for the cost of one hint.
    pub fn fill_in(&mut self, deduced: &Grid, tidy: bool) {
        let cells = deduced.filled() - self.board.digits().filled();
        if self.takes_moves() && !cells.is_empty() {
            self.add_hint();
            self.play(MoveKind::Hint, &self.board.revealed(cells, deduced, tidy));
        }
    }

    /// Enters one digit of the solution, for a hint and the best time. `false` if it was there.
    pub fn reveal_square(&mut self, cell: Cell, solution: &Grid, tidy: bool) -> bool {
        let is_news = self.board[cell].digit != solution[cell];
        if is_news {
            self.reveal(Cells::of(cell), solution, tidy, Unranked::SquareRevealed);
        }
        is_news
    }

    /// Enters the whole solution. The game can then never be a solve, even if this is undone.
    pub fn reveal_solution(&mut self, solution: &Grid, tidy: bool) {
        self.reveal(Cells::ALL, solution, tidy, Unranked::SolutionRevealed);
    }

    fn reveal(&mut self, cells: Cells, solution: &Grid, tidy: bool, cost: Unranked) {
        if self.takes_moves() {
            self.add_hint();
            if self.solve.is_none() {
                self.unrank(cost);
            }
            self.play(
                MoveKind::Reveal,
                &self.board.revealed(cells, solution, tidy),
            );
        }
    }

    /// Goes back to the last position with no wrong entry. Those that are older than the log, or
    /// than Start, are erased instead.
    pub fn rewind(&mut self, solution: &Grid) {
        while self.can_undo() && !self.board.mistakes(solution).is_empty() {
            self.undo();
        }
        self.erase(self.board.mistakes(solution), Layer::Digit);
    }
}
