//! The series in progress, and what the page derives from it.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::rules::tic_tac_toe::{
    Advice, Board, MoveError, Opponent, Outcome, Player, Series, Slip, Square, advise,
    turning_point,
};
use crate::ui::stored::stored;
use crate::ui::table::Standing;

#[derive(Clone, Copy)]
pub struct State {
    pub series: RwSignal<Series>,
    pub board: Memo<Board>,
    /// Empty while the coach is off.
    pub advice: Memo<Vec<Advice>>,
    /// The move that settled a finished round, while the coach is on.
    pub slip: Memo<Option<Slip>>,
    pub typed: RwSignal<String>,
    pub error: RwSignal<Option<String>>,
}

impl State {
    pub fn new() -> Self {
        let series = stored("tic-tac-toe", Series::default);
        let board = Memo::new(move |_| series.read().board());
        let advice = move |_: Option<&_>| {
            if series.read().coached {
                advise(board.get())
            } else {
                Vec::new()
            }
        };
        let slip = move |_: Option<&_>| {
            let series = series.read();
            series.board().outcome().filter(|_| series.coached)?;
            turning_point(series.moves())
        };
        Self {
            series,
            board,
            advice: Memo::new(advice),
            slip: Memo::new(slip),
            typed: RwSignal::default(),
            error: RwSignal::default(),
        }
    }

    pub fn play(self, square: Square) {
        self.attempt(Ok(square));
    }

    pub fn play_typed(self) {
        self.attempt(self.typed.get().parse());
    }

    fn attempt(self, square: Result<Square, MoveError>) {
        match square.and_then(|square| self.series.write().play(square, &mut entropy::rng())) {
            Ok(()) => self.clear_entry(),
            Err(error) => self.error.set(Some(error.to_string())),
        }
    }

    /// Starts again, with whatever is not given as it was.
    pub fn new_round(self, opponent: Option<Opponent>, side: Option<Player>) {
        self.series.update(|series| {
            let opponent = opponent.unwrap_or(series.opponent());
            series.new_round(opponent, side.unwrap_or(series.side()), &mut entropy::rng());
        });
        self.clear_entry();
    }

    pub fn undo(self) {
        self.series.write().undo();
        self.clear_entry();
    }

    pub fn reset_score(self) {
        self.series.write().reset_score(&mut entropy::rng());
        self.clear_entry();
    }

    fn clear_entry(self) {
        self.typed.set(String::new());
        self.error.set(None);
    }

    pub fn standing(self) -> Standing {
        let series = self.series.read();
        let board = series.board();
        let state = match board.outcome() {
            None => "playing",
            Some(Outcome::Won(Player::X)) => "x-won",
            Some(Outcome::Won(Player::O)) => "o-won",
            Some(Outcome::Draw) => "draw",
        };
        let (next, last) = (board.turn().name(), (!board.turn()).name());
        let headline = match (board.outcome(), series.computer()) {
            (Some(Outcome::Draw), _) => "A draw.".into(),
            (None, None) => format!("{next} to move."),
            (None, Some(_)) => format!("Your turn, as {next}."),
            (Some(_), None) => format!("{last} wins!"),
            (Some(_), Some(computer)) if computer == board.turn() => format!("You win, as {last}!"),
            (Some(_), Some(_)) => format!("The computer wins, as {last}."),
        };
        let detail = match series.moves().last() {
            Some(square) => format!(
                "{last} played row {}, column {}.",
                square.row(),
                square.column()
            ),
            None => "Three in a line wins.".into(),
        };
        Standing {
            state,
            headline,
            detail,
        }
    }

    /// What the coach makes of a finished round.
    pub fn review(self) -> Option<String> {
        self.board.get().outcome()?;
        Some(match self.slip.get() {
            Some(slip) => slip.to_string(),
            None if self.series.read().coached => "Neither side made a mistake.".into(),
            None => "Switch the coach on to see where the round was decided.".into(),
        })
    }
}
