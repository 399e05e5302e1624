//! The words of the status line.

use leptos::prelude::*;

use super::state::TicTacToe;
use crate::rules::tic_tac_toe::{Outcome, Player};
use crate::ui::widgets::StatusLine;

#[component]
pub fn Status(game: TicTacToe) -> impl IntoView {
    let state = Signal::derive(move || match game.board.get().outcome() {
        None => "playing",
        Some(Outcome::Won(Player::X)) => "x-won",
        Some(Outcome::Won(Player::O)) => "o-won",
        Some(Outcome::Draw) => "draw",
    });
    let headline = move || {
        let board = game.board.get();
        match (board.outcome(), game.computer()) {
            (None, None) => format!("{} to move.", board.turn().name()),
            (None, Some(_)) => format!("Your turn, as {}.", board.turn().name()),
            (Some(Outcome::Draw), _) => "A draw.".into(),
            (Some(Outcome::Won(winner)), None) => format!("{} wins!", winner.name()),
            (Some(Outcome::Won(winner)), Some(computer)) if winner == computer => {
                format!("The computer wins, as {}.", winner.name())
            }
            (Some(Outcome::Won(winner)), Some(_)) => format!("You win, as {}!", winner.name()),
        }
    };
    let last_move = move || match game.session.read().round().moves().last() {
        Some(cell) => {
            let player = (!game.board.get().turn()).name();
            format!(
                "{player} played row {}, column {}.",
                cell.row(),
                cell.column()
            )
        }
        None => "Three in a line wins.".into(),
    };
    let is_defeat = move || {
        let outcome = game.board.get().outcome();
        game.computer()
            .is_some_and(|computer| outcome == Some(Outcome::Won(computer)))
    };
    view! {
        <StatusLine state headline class:defeat=is_defeat>
            {last_move}
        </StatusLine>
    }
}
