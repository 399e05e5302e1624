//! What each move leads to with best play on both sides, and why.

use std::cmp::Ordering;
use std::fmt;

use super::board::{Board, Outcome};
use super::cell::{Cell, Cells};
use crate::words::{Message, msg};

/// How the round ends for the player who makes a move. The number counts the winner's own moves.
///
/// Better is greater: a win is better the sooner it comes, and a loss the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// The other player wins.
    Loss(u8),
    /// Neither wins.
    Draw,
    /// This player wins; `Win(1)` is the move itself.
    Win(u8),
}

impl Forecast {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Loss(moves) => msg!(noughts_forecast_loss, moves),
            Self::Draw => msg!(noughts_forecast_draw),
            Self::Win(moves) => msg!(noughts_forecast_win, moves),
        }
    }

    /// The forecast for a move to which this is the best reply.
    fn before(self) -> Self {
        match self {
            Self::Loss(moves) => Self::Win(moves + 1),
            Self::Draw => Self::Draw,
            Self::Win(moves) => Self::Loss(moves),
        }
    }

    fn worth(self) -> (Ordering, i16) {
        match self {
            Self::Loss(moves) => (Ordering::Less, moves.into()),
            Self::Draw => (Ordering::Equal, 0),
            Self::Win(moves) => (Ordering::Greater, -i16::from(moves)),
        }
    }
}

impl Ord for Forecast {
    fn cmp(&self, other: &Self) -> Ordering {
        self.worth().cmp(&other.worth())
    }
}

impl PartialOrd for Forecast {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// What a move does. A threat is a line that lacks only its third mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes a line.
    Win,
    /// It lets the other player make one.
    MissedBlock,
    /// It stops a threat, and makes two.
    BlockAndFork,
    /// It stops a threat.
    Block,
    /// It makes two threats at once.
    Fork,
    /// Another move would have made a line.
    MissedWin,
    /// It lets the other player make two threats at once.
    AllowsFork,
    /// It makes one threat.
    Threat,
}

impl Reason {
    fn of(board: Board, cell: Cell, forecast: Forecast) -> Option<Self> {
        let blocks = board.threats(!board.turn()).contains(cell);
        let standing = board.threats(board.turn());
        let made = board.with(cell).threats(board.turn()) - standing;
        Some(match forecast {
            Forecast::Win(1) => Self::Win,
            Forecast::Loss(1) if !blocks => Self::MissedBlock,
            Forecast::Win(_) if blocks && made.len() > 1 => Self::BlockAndFork,
            _ if blocks => Self::Block,
            _ if !standing.is_empty() => Self::MissedWin,
            _ if made.len() > 1 => Self::Fork,
            Forecast::Loss(2) => Self::AllowsFork,
            _ if !made.is_empty() => Self::Threat,
            _ => return None,
        })
    }

    /// In a word or three: `blocks and forks`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "wins now",
            Self::MissedBlock => "fails to block",
            Self::BlockAndFork => "blocks and forks",
            Self::Block => "blocks",
            Self::Fork => "forks",
            Self::MissedWin => "misses a win",
            Self::AllowsFork => "allows a fork",
            Self::Threat => "threatens",
        }
    }

    /// Its name, for any language.
    #[doc(hidden)]
    pub fn message(self) -> Message {
        match self {
            Self::Win => msg!(noughts_wins_now),
            Self::MissedBlock => msg!(noughts_fails_to_block),
            Self::BlockAndFork => msg!(noughts_blocks_and_forks),
            Self::Block => msg!(noughts_blocks),
            Self::Fork => msg!(noughts_forks),
            Self::MissedWin => msg!(noughts_misses_a_win),
            Self::AllowsFork => msg!(noughts_allows_a_fork),
            Self::Threat => msg!(noughts_threatens),
        }
    }
}

/// The coach's view of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub cell: Cell,
    /// Where it leads with best play on both sides.
    pub forecast: Forecast,
    /// What it does, if that has a name.
    pub reason: Option<Reason>,
    /// No other move has a better forecast.
    pub best: bool,
}

/// Advice on every move that can be played, in reading order.
pub fn advise(board: Board) -> Vec<Advice> {
    let mut search = Search::new();
    let best = search.best(board);
    let advice = |cell| {
        let forecast = search.forecast(board, cell);
        let reason = Reason::of(board, cell, forecast);
        Advice {
            cell,
            forecast,
            reason,
            best: forecast == best,
        }
    };
    board.moves().iter().map(advice).collect()
}

/// Minimax that visits each position once, which is quick enough to run in the page.
struct Search(Vec<Option<Forecast>>);

impl Search {
    fn new() -> Self {
        Self(vec![None; 3_usize.pow(9)])
    }

    fn forecast(&mut self, board: Board, cell: Cell) -> Forecast {
        let next = board.with(cell);
        match next.outcome() {
            Some(Outcome::Won(_)) => Forecast::Win(1),
            Some(Outcome::Draw) => Forecast::Draw,
            None => self.best(next).before(),
        }
    }

    fn best(&mut self, board: Board) -> Forecast {
        let digit = |cell| board.at(cell).map_or(0, |player| player as usize + 1);
        let key = Cells::ALL.iter().fold(0, |key, cell| key * 3 + digit(cell));
        if self.0[key].is_none() {
            self.0[key] = board
                .moves()
                .iter()
                .map(|cell| self.forecast(board, cell))
                .max();
        }
        self.0[key].unwrap_or(Forecast::Draw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tic_tac_toe::board::tests::{moves, whole_tree};

    fn advice(played: &str, cell: &str) -> (String, Option<Reason>) {
        let all = advise(Board::after(&moves(played)));
        let advice = all
            .iter()
            .find(|advice| Ok(advice.cell) == cell.parse())
            .unwrap();
        (advice.forecast.to_string(), advice.reason)
    }

    #[test]
    fn every_opening_draws() {
        let all = advise(Board::default());
        assert_eq!(
            all.iter().map(|advice| advice.forecast).collect::<Vec<_>>(),
            [Forecast::Draw; 9]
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
    fn threats_that_stood_before_are_not_credited_to_the_move() {
        assert_eq!(
            advice("00 01 02 12 11 21", "10"),
            ("Win in 2".into(), Some(Reason::MissedWin))
        );
        for board in whole_tree().0 {
            let threats = |position: Board| position.threats(board.turn());
            for Advice { cell, reason, .. } in advise(board) {
                let said = reason.map(|it| it.message().to_string());
                assert_eq!(said.as_deref(), reason.map(Reason::name));
                let claimed = match reason {
                    Some(Reason::Fork | Reason::BlockAndFork) => 2,
                    Some(Reason::Threat) => 1,
                    _ => 0,
                };
                let made = threats(board.with(cell)) - threats(board);
                assert!(made.len() >= claimed, "{board}");
            }
        }
    }
}
