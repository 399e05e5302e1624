//! Where a finished round was decided.

use std::cmp::Ordering;
use std::fmt;

use crate::rules::tic_tac_toe::cell::Cells;
use crate::rules::tic_tac_toe::{Advice, Board, Cell, Forecast, Reason, advise};

/// The move that settled a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The position that it was made in.
    board: Board,
    /// Its place among the moves, from 1.
    pub number: usize,
    pub played: Advice,
    better: Cells,
    /// What the better moves led to.
    missed: Forecast,
}

/// The last move that made its player's result worse: the one that lost the round, or in a drawn
/// round the one that let a win go.
pub fn turning_point(moves: &[Cell]) -> Option<Slip> {
    (0..moves.len()).rev().find_map(|index| {
        let board = Board::after(&moves[..index]);
        let all = advise(board);
        let played = *all.iter().find(|advice| advice.cell == moves[index])?;
        let best = all.iter().filter(|advice| advice.best);
        let missed = best.clone().next()?.forecast;
        (result(played.forecast) < result(missed)).then(|| Slip {
            board,
            number: index + 1,
            played,
            better: best.map(|advice| advice.cell).collect(),
            missed,
        })
    })
}

/// The result alone, however long it takes.
fn result(forecast: Forecast) -> Ordering {
    forecast.cmp(&Forecast::Draw)
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, played, .. } = self;
        let harm = if played.forecast == Forecast::Draw {
            "let a win go"
        } else {
            "lost the round"
        };
        write!(
            f,
            "Move {number}, {} at {}, {harm}",
            self.board.turn().name(),
            played.cell
        )?;
        if let Some(reason @ (Reason::MissedBlock | Reason::AllowsFork)) = played.reason {
            write!(f, ": it {}", reason.name())?;
        }
        for (index, cell) in self.better.iter().enumerate() {
            write!(
                f,
                "{}{cell}",
                if index == 0 { ". Playing " } else { " or " }
            )?;
        }
        let gain = if self.missed == Forecast::Draw {
            "held the draw"
        } else {
            "won"
        };
        write!(f, " would have {gain}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tic_tac_toe::board::tests::moves;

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
}
