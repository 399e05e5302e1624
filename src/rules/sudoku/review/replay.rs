//! A finished game, move by move.

use crate::rules::sudoku::Grid;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Move};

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
