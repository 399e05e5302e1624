//! Where a finished round was decided.

use std::cmp::Ordering;

use crate::rules::tic_tac_toe::cell::Cells;
use crate::rules::tic_tac_toe::{Advice, Board, Cell, Forecast, Reason, advise};
use crate::words::{Message, msg, or, sentences};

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

impl Slip {
    /// What the move did, and what would have been better.
    pub fn message(self) -> Message {
        let (number, player, square) = (self.number, self.board.turn(), self.played.cell);
        let harm = match (self.played.forecast, self.played.reason) {
            (Forecast::Draw, _) => msg!(noughts_slip_drew, number, player, square),
            (_, Some(Reason::MissedBlock)) => msg!(noughts_slip_block, number, player, square),
            (_, Some(Reason::AllowsFork)) => msg!(noughts_slip_fork, number, player, square),
            _ => msg!(noughts_slip_lost, number, player, square),
        };
        let better = match self.missed {
            Forecast::Draw => msg!(noughts_better_draw, squares = or(self.better)),
            _ => msg!(noughts_better_win, squares = or(self.better)),
        };
        sentences([harm, better]).into()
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
            slip.message().to_string(),
            "Move 2, O at 2 2, lost the round. Playing 1 1 would have held the draw."
        );
    }

    #[test]
    fn a_slip_that_was_forgiven_did_not_lose_the_round() {
        let slip = turning_point(&moves("00 10 01 11 22 12")).unwrap();
        let text =
            "Move 5, X at 2 2, lost the round: it fails to block. Playing 0 2 would have won.";
        assert_eq!(slip.message().to_string(), text);
    }

    #[test]
    fn several_better_moves_are_one_list() {
        let slip = turning_point(&moves("11 01 00 22 20 02 10")).unwrap();
        assert_eq!(
            slip.message().to_string(),
            "Move 2, O at 0 1, lost the round. Playing 0 0, 0 2, 2 0 or 2 2 would have held the draw."
        );
    }

    #[test]
    fn a_faultless_draw_has_no_turning_point() {
        assert_eq!(turning_point(&moves("00 11 22 01 21 20 02 12 10")), None);
    }
}
