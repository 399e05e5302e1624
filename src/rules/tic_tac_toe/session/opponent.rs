//! Who plays the other side, and how the computer chooses.

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::rules::tic_tac_toe::cell::Cells;
use crate::rules::tic_tac_toe::{Board, Cell, advise};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Friend,
    /// Plays anywhere.
    Easy,
    /// Wins or blocks when it can, but sees no fork coming.
    Medium,
    /// Takes the quickest win, and never loses.
    Perfect,
}

impl Opponent {
    pub const ALL: [Self; 4] = [Self::Friend, Self::Easy, Self::Medium, Self::Perfect];

    /// The computer's move, drawn from those that it likes equally well.
    pub(super) fn choose(self, board: Board, rng: &mut impl Rng) -> Option<Cell> {
        self.choices(board).iter().choose(rng)
    }

    fn choices(self, board: Board) -> Cells {
        let moves = board.moves();
        match self {
            Self::Friend => Cells::NONE,
            Self::Easy => moves,
            Self::Medium => [board.turn(), !board.turn()]
                .map(|player| board.threats(player) & moves)
                .into_iter()
                .find(|urgent| !urgent.is_empty())
                .unwrap_or(moves),
            Self::Perfect => {
                let best = advise(board).into_iter().filter(|advice| advice.best);
                best.map(|advice| advice.cell).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tic_tac_toe::board::tests::{moves, whole_tree};
    use crate::rules::tic_tac_toe::{Outcome, Player};

    /// Whether some line of play beats some choice of the computer's.
    fn can_lose(opponent: Opponent, side: Player, board: Board) -> bool {
        let moves = if board.turn() == side {
            opponent.choices(board)
        } else {
            board.moves()
        };
        assert_eq!(moves.is_empty(), board.outcome().is_some());
        board.outcome() == Some(Outcome::Won(!side))
            || moves
                .iter()
                .any(|cell| can_lose(opponent, side, board.with(cell)))
    }

    /// Whether this move wins within so many of its player's moves, against any replies.
    fn wins_within(board: Board, cell: Cell, moves: u8) -> bool {
        let next = board.with(cell);
        let fails = |reply| {
            let board = next.with(reply);
            board
                .moves()
                .iter()
                .any(|cell| wins_within(board, cell, moves - 1))
        };
        match next.outcome() {
            Some(outcome) => outcome != Outcome::Draw,
            None => moves > 1 && next.moves().iter().all(fails),
        }
    }

    #[test]
    fn perfect_never_loses_on_either_side() {
        for side in Player::BOTH {
            assert!(!can_lose(Opponent::Perfect, side, Board::default()));
        }
    }

    #[test]
    fn perfect_takes_the_quickest_win() {
        for board in whole_tree().0 {
            let wins = |moves| -> Cells {
                board
                    .moves()
                    .iter()
                    .filter(|&cell| wins_within(board, cell, moves))
                    .collect()
            };
            if let Some(quickest) = (1..=5).map(wins).find(|wins| !wins.is_empty()) {
                assert_eq!(Opponent::Perfect.choices(board), quickest, "{board}");
            }
        }
    }

    #[test]
    fn medium_wins_before_it_blocks_but_can_be_beaten() {
        let choice = |played| {
            Opponent::Medium
                .choices(Board::after(&moves(played)))
                .only()
        };
        assert_eq!(choice("00 10 01 11 22"), Cell::at(1, 2));
        assert_eq!(choice("00 11 01"), Cell::at(0, 2));
        assert!(can_lose(Opponent::Medium, Player::O, Board::default()));
    }
}
