//! What each move leads to with best play on both sides, and why.

use std::cmp::{Ordering, Reverse};
use std::fmt;

use super::{Board, Outcome, Square, Squares};

/// How the round ends for the player who makes a move. The number counts the winner's own moves.
///
/// Better is greater: a win is better the sooner it comes, and a loss the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loss(u8),
    Draw,
    Win(Reverse<u8>),
}

impl Verdict {
    /// The verdict on a move to which this is the best reply.
    fn before(self) -> Self {
        match self {
            Self::Loss(moves) => Self::Win(Reverse(moves + 1)),
            Self::Draw => Self::Draw,
            Self::Win(Reverse(moves)) => Self::Loss(moves),
        }
    }

    /// The result alone, however long it takes.
    fn result(self) -> Ordering {
        self.cmp(&Self::Draw)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loss(moves) => write!(f, "Loss in {moves}"),
            Self::Draw => f.write_str("Draw"),
            Self::Win(Reverse(moves)) => write!(f, "Win in {moves}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Win,
    MissedBlock,
    BlockAndFork,
    Block,
    Fork,
    AllowsFork,
    Threat,
}

impl Reason {
    fn of(board: Board, square: Square, verdict: Verdict) -> Option<Self> {
        let blocks = board.threats(!board.turn()).contains(square);
        let threats = board.with(square).threats(board.turn()) - board.threats(board.turn());
        Some(match verdict {
            Verdict::Win(Reverse(1)) => Self::Win,
            Verdict::Win(Reverse(2)) if blocks => Self::BlockAndFork,
            _ if blocks => Self::Block,
            Verdict::Loss(1) => Self::MissedBlock,
            // A win in two against any reply takes two threats at once.
            Verdict::Win(Reverse(2)) => Self::Fork,
            Verdict::Loss(2) => Self::AllowsFork,
            _ if !threats.is_empty() => Self::Threat,
            _ => return None,
        })
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "wins now",
            Self::MissedBlock => "fails to block",
            Self::BlockAndFork => "blocks and forks",
            Self::Block => "blocks",
            Self::Fork => "forks",
            Self::AllowsFork => "allows a fork",
            Self::Threat => "threatens",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    pub verdict: Verdict,
    pub reason: Option<Reason>,
    /// No other move has a better verdict.
    pub best: bool,
}

/// Advice on every move that can be played, in reading order.
pub fn advise(board: Board) -> Vec<Advice> {
    let mut search = Search::new();
    let best = search.best(board);
    let advice = |square| {
        let verdict = search.verdict(board, square);
        let reason = Reason::of(board, square, verdict);
        Advice {
            square,
            verdict,
            reason,
            best: verdict == best,
        }
    };
    board.moves().iter().map(advice).collect()
}

/// The move that settled a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The position that it was made in.
    pub board: Board,
    /// Its place among the moves, from 1.
    pub number: usize,
    pub played: Advice,
    pub better: Squares,
    /// What the better moves led to.
    pub missed: Verdict,
}

/// The last move that made its player's result worse: the one that lost the round, or in a drawn
/// round the one that let a win go.
pub fn turning_point(moves: &[Square]) -> Option<Slip> {
    (0..moves.len()).rev().find_map(|index| {
        let board = Board::after(&moves[..index]);
        let all = advise(board);
        let played = *all.iter().find(|advice| advice.square == moves[index])?;
        let best = all.iter().filter(|advice| advice.best);
        let missed = best.clone().next()?.verdict;
        (played.verdict.result() < missed.result()).then(|| Slip {
            board,
            number: index + 1,
            played,
            better: best.map(|advice| advice.square).collect(),
            missed,
        })
    })
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, played, .. } = self;
        let harm = if played.verdict == Verdict::Draw {
            "let a win go"
        } else {
            "lost the round"
        };
        write!(
            f,
            "Move {number}, {} at {}, {harm}",
            self.board.turn().name(),
            played.square
        )?;
        if let Some(reason @ (Reason::MissedBlock | Reason::AllowsFork)) = played.reason {
            write!(f, ": it {}", reason.name())?;
        }
        for (index, square) in self.better.iter().enumerate() {
            write!(
                f,
                "{}{square}",
                if index == 0 { ". Playing " } else { " or " }
            )?;
        }
        let gain = if self.missed == Verdict::Draw {
            "held the draw"
        } else {
            "won"
        };
        write!(f, " would have {gain}.")
    }
}

/// Minimax that visits each position once, which is quick enough to run in the page.
struct Search(Vec<Option<Verdict>>);

impl Search {
    fn new() -> Self {
        Self(vec![None; 3_usize.pow(9)])
    }

    fn verdict(&mut self, board: Board, square: Square) -> Verdict {
        let next = board.with(square);
        match next.outcome() {
            Some(Outcome::Won(_)) => Verdict::Win(Reverse(1)),
            Some(Outcome::Draw) => Verdict::Draw,
            None => self.best(next).before(),
        }
    }

    fn best(&mut self, board: Board) -> Verdict {
        let digit = |square| board.at(square).map_or(0, |player| player as usize + 1);
        let key = Squares::ALL
            .iter()
            .fold(0, |key, square| key * 3 + digit(square));
        if self.0[key].is_none() {
            self.0[key] = board
                .moves()
                .iter()
                .map(|square| self.verdict(board, square))
                .max();
        }
        self.0[key].unwrap_or(Verdict::Draw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tic_tac_toe::board::tests::{moves, whole_tree};

    fn advice(played: &str, square: &str) -> (String, Option<Reason>) {
        let all = advise(Board::after(&moves(played)));
        let advice = all
            .iter()
            .find(|advice| Ok(advice.square) == square.parse())
            .unwrap();
        (advice.verdict.to_string(), advice.reason)
    }

    #[test]
    fn every_opening_draws() {
        let all = advise(Board::default());
        assert_eq!(
            all.iter().map(|advice| advice.verdict).collect::<Vec<_>>(),
            [Verdict::Draw; 9]
        );
    }

    #[test]
    fn only_the_centre_answers_a_corner() {
        assert_eq!(advice("00", "11"), ("Draw".into(), None));
        assert_eq!(advice("00", "22"), ("Loss in 3".into(), None));
    }

    #[test]
    fn wins_blocks_and_forks_are_named() {
        assert_eq!(
            advice("00 10 01 11", "02"),
            ("Win in 1".into(), Some(Reason::Win))
        );
        assert_eq!(
            advice("00 11 01", "02"),
            ("Draw".into(), Some(Reason::Block))
        );
        assert_eq!(
            advice("00 11 01", "22"),
            ("Loss in 1".into(), Some(Reason::MissedBlock))
        );
        assert_eq!(
            advice("00 01 11 22", "20"),
            ("Win in 2".into(), Some(Reason::Fork))
        );
        assert_eq!(
            advice("00 11 22", "02"),
            ("Loss in 2".into(), Some(Reason::AllowsFork))
        );
    }

    #[test]
    fn a_move_called_a_fork_always_leaves_two_threats() {
        for board in whole_tree().0 {
            for advice in advise(board) {
                if let Some(Reason::Fork | Reason::BlockAndFork) = advice.reason {
                    assert!(
                        board.with(advice.square).threats(board.turn()).len() >= 2,
                        "{board}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_move_that_lost_is_pointed_out() {
        let slip = turning_point(&moves("00 22 02 01 20 11 10")).unwrap();
        assert_eq!(
            slip.to_string(),
            "Move 2, O at 2 2, lost the round. Playing 1 1 would have held the draw."
        );
    }

    #[test]
    fn a_slip_that_was_forgiven_did_not_lose_the_round() {
        let slip = turning_point(&moves("00 10 01 11 22 12")).unwrap();
        let text =
            "Move 5, X at 2 2, lost the round: it fails to block. Playing 0 2 would have won.";
        assert_eq!(slip.to_string(), text);
    }

    #[test]
    fn a_faultless_draw_has_no_turning_point() {
        assert_eq!(turning_point(&moves("00 11 22 01 21 20 02 12 10")), None);
    }

    #[test]
    fn a_threat_that_stood_before_is_not_credited_to_the_move() {
        for board in whole_tree().0 {
            let threats = |position: Board| position.threats(board.turn());
            for Advice { square, reason, .. } in advise(board) {
                let made = threats(board.with(square)) - threats(board);
                assert!(
                    reason != Some(Reason::Threat) || !made.is_empty(),
                    "{board}"
                );
            }
        }
    }
}
