//! A finished game, move by move.

use super::transcript::{Action, Transcript, Turn};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Move, MoveKind};
use crate::rules::sudoku::hint::Position;
use crate::rules::sudoku::{Cell, Grid};

/// The moves of a game since its puzzle was set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    opening: Board,
    moves: Vec<Move>,
}

impl Replay {
    /// `None` unless the game is finished.
    pub fn of(game: &Game) -> Option<Self> {
        let givens = game.is_finished().then(|| game.board().givens())?;
        let (mut opening, mut moves) = (game.opening(), game.log().iter());
        while opening.givens() != givens {
            moves.next()?.apply(&mut opening);
        }
        let moves = moves.cloned().collect();
        Some(Self { opening, moves })
    }

    pub fn givens(&self) -> Grid {
        self.opening.givens()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The seconds on the clock at the start and after each move, if every move has a time and the
    /// clock ran at all.
    pub fn times(&self) -> Option<Vec<usize>> {
        let after_moves = self.moves.iter().map(|made| Some(made.time?.0 as usize));
        let times: Vec<usize> = [Some(0)]
            .into_iter()
            .chain(after_moves)
            .collect::<Option<_>>()?;
        (times.last() > Some(&0)).then_some(times)
    }

    /// The board after so many moves.
    pub fn board(&self, made: usize) -> Board {
        let mut board = self.opening.clone();
        self.moves
            .iter()
            .take(made)
            .for_each(|made| made.apply(&mut board));
        board
    }
}

impl From<&Replay> for Transcript {
    fn from(replay: &Replay) -> Self {
        let mut board = replay.board(0);
        let opening = board.digits();
        let turn = |made: &Move| {
            let before = board.clone();
            made.apply(&mut board);
            Turn::new(made, &before, &board)
        };
        Self {
            turns: replay.moves().iter().map(turn).collect(),
            givens: replay.givens(),
            opening,
            solution: board.digits(),
        }
    }
}

impl Turn {
    fn new(made: &Move, before: &Board, after: &Board) -> Self {
        let changed = Cell::all().filter(|&cell| before[cell].digit != after[cell].digit);
        let changes: Vec<_> = changed.map(|cell| (cell, after[cell].digit)).collect();
        let action = match made.kind {
            // Without givens, the puzzle itself is being edited.
            MoveKind::Digit if after.has_givens() => Action::Entry,
            MoveKind::HintShown(cell) => Action::Help(cell),
            MoveKind::Hint if changes.is_empty() => {
                let [before, after] = [before, after].map(|b| Position::of_board(b).candidates());
                Action::CoachRemoval((before - after).iter().collect())
            }
            MoveKind::Hint | MoveKind::Reveal => Action::CoachEntry,
            _ => Action::Other,
        };
        Self {
            time: made.time.map(|time| time.0),
            action,
            changes,
        }
    }
}
