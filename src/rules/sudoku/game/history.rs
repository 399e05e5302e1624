//! The log of a game, and what follows from it: undo and redo, and the joining of two copies that
//! were played apart, in two tabs or on two devices.

use super::log::{Move, MoveKind};
use super::state::Game;
use crate::rules::sudoku::board::Board;

/// Every move in the order of play. An undo is one more move, so the log only ever grows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    log: Vec<Move>,
    /// Where in the log the moves on the board are, the latest last.
    done: Vec<usize>,
    /// The same for the moves that can be redone, the next one last.
    undone: Vec<usize>,
    /// Where the latest Edit puzzle is.
    last_edit: Option<usize>,
}

impl History {
    /// A stored log, if it really leads to this board.
    pub fn restore(log: Vec<Move>, board: &Board) -> Option<Self> {
        let mut board = board.clone();
        for back in log.iter().rev().map(|made| made.change.reversed()) {
            back.fits(&board).then(|| back.apply(&mut board))?;
        }
        let mut history = Self::default();
        log.into_iter().for_each(|made| history.push(made));
        Some(history)
    }

    pub fn log(&self) -> &[Move] {
        &self.log
    }

    /// The moves that are on the board, oldest first.
    pub fn done(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.done.iter().map(|&index| &self.log[index])
    }

    /// The moves that can be redone, the next one first.
    pub fn undone(&self) -> impl Iterator<Item = &Move> {
        self.undone.iter().rev().map(|&index| &self.log[index])
    }

    pub fn last_edit(&self) -> Option<&Move> {
        Some(&self.log[self.last_edit?])
    }

    pub fn push(&mut self, made: Move) {
        if made.kind == MoveKind::Edit {
            self.last_edit = Some(self.log.len());
        }
        match made.kind {
            MoveKind::HintShown(_) => {}
            MoveKind::Undo => self.undone.extend(self.done.pop()),
            MoveKind::Redo => self.done.extend(self.undone.pop()),
            _ => {
                self.done.push(self.log.len());
                self.undone.clear();
            }
        }
        self.log.push(made);
    }
}

impl Game {
    /// Whether this is the other game, with perhaps more moves.
    #[doc(hidden)]
    pub fn continues(&self, other: &Self) -> bool {
        self.log().starts_with(other.log()) && self.opening() == other.opening()
    }

    /// The copy that holds every move of the other, with the later of their clocks. If their moves
    /// are the same, it is this one.
    #[doc(hidden)]
    pub fn further(&self, other: &Self) -> Option<Self> {
        let further = if self.continues(other) {
            self
        } else {
            other.continues(self).then_some(other)?
        };
        let mut game = further.clone();
        if game.solve.is_none() || !game.is_finished() {
            game.time = self.time.max(other.time);
        }
        Some(game)
    }

    /// The other copy, followed by the moves that only this one has. `None` if they contradict
    /// each other, or one of these moves depends on what came before it.
    #[doc(hidden)]
    pub fn joined(&self, other: &Self) -> Option<Self> {
        use MoveKind::{Digit, Erase, Hint, HintShown, Mark};
        if let Some(game) = self.further(other) {
            return Some(game);
        }
        let same_puzzle = self.board.givens() == other.board.givens();
        let mut game = same_puzzle.then(|| other.clone())?;
        game.advance_clock(self.time);
        let pairs = self.log().iter().zip(other.log());
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        for made in &self.log()[shared..] {
            match &made.kind {
                HintShown(shown) => game.log_help(shown.clone()),
                Digit | Mark | Erase | Hint if game.takes_moves() => {
                    game.play(made.kind.clone(), &made.change.carried_onto(&game.board)?);
                }
                _ => return None,
            }
        }
        Some(game)
    }
}
