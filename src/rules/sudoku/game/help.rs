//! Hints, reveals and rewinding, and what each costs.

use super::change::Change;
use super::log::MoveKind;
use super::moves::Layer;
use super::ranking::Unranked;
use super::state::Game;
use crate::rules::sudoku::hint::Hint;
use crate::rules::sudoku::{Cell, Cells, Grid};

/// Something that the coach shows, at the cost of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Help {
    Hint(Hint),
    SolvingPath,
    AvailableSteps,
}

impl Help {
    /// The square whose digit it tells.
    fn gives_away(&self) -> Option<Cell> {
        match self {
            Self::Hint(Hint::Step(step)) => step.place.map(|place| place.cell),
            _ => None,
        }
    }
}

/// The help that has been shown since the last move. A log tells only that there was some.
#[derive(Default)]
pub struct HelpSeen {
    /// The length of the log after the latest.
    moves: usize,
    shown: Vec<Help>,
}

impl Game {
    /// Counts help that the player is shown. Seeing it again before the next move is free.
    pub fn count_help(&mut self, help: Help, seen: &mut HelpSeen) {
        if seen.moves != self.log().len() {
            seen.shown.clear();
        }
        let kind = MoveKind::HintShown(help.gives_away());
        // After a reload only the log is left to go by.
        let may_be_logged =
            seen.shown.is_empty() && self.log().last().is_some_and(|last| last.kind == kind);
        if !seen.shown.contains(&help) {
            if !may_be_logged {
                self.count_hint(help.gives_away());
            }
            seen.shown.push(help);
        }
        seen.moves = self.log().len();
    }

    /// `gives_away` is the square whose digit the hint tells.
    pub(in crate::rules::sudoku) fn count_hint(&mut self, gives_away: Option<Cell>) {
        if self.takes_moves() {
            self.add_hint();
            self.commit(MoveKind::HintShown(gives_away), Change::default());
        }
    }

    /// A solve that is already on record is not spoilt by help afterwards.
    fn add_hint(&mut self) {
        self.hints = self.hints.saturating_add(self.solve.is_none().into());
    }

    /// Does what a hint concludes. Showing it is what [counts](Self::count_help).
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
