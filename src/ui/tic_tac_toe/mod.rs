//! The tic-tac-toe page.

mod board;
mod state;

use leptos::prelude::*;

use super::notices::Notices;
use super::stages;
use super::table::{self, HowToPlay, Prompt, StatusLine};
use super::widgets::{Alert, Button, Select, Switch};
use crate::rules::tic_tac_toe::{Opponent, Player};
use board::BoardView;
use state::State;

const HOW_TO_PLAY: &[&str] = &[
    "X moves first. Three in a row, a column or a diagonal wins, and a full board without that is a draw.",
    "Click a square, or reach it with the arrow keys and press Enter. You can also type its row and then its column: 0 0 is the top left.",
    "Easy plays anywhere. Medium wins and blocks when it can. Perfect never loses.",
];
const COACH_KEY: &str = "Each free square shows where it leads with best play, counted in the \
    winner's moves. A fork makes two threats at once.";

#[component]
pub fn TicTacToe() -> impl IntoView {
    let state = State::new();
    provide_context(state);
    let series = state.series;
    let notices = expect_context::<Notices>();
    table::catch_typing();

    let score = move || {
        let series = series.read();
        let names = match series.computer() {
            Some(_) => ["You", "Computer", "Draws"],
            None => ["X", "O", "Draws"],
        };
        table::figures(
            names
                .into_iter()
                .zip(series.score().map(|n| n.to_string()))
                .collect(),
        )
    };
    let coaching = move || match state.review() {
        Some(review) => table::note(&review),
        None if series.read().coached => table::note(COACH_KEY),
        None => ().into_any(),
    };
    view! {
        <div class=stages::class("table tic-tac-toe".into())>
            <StatusLine standing=Memo::new(move |_| state.standing()) />
            {stages::at(3, || BoardView().into_any())}
            <div class="play">
                <div class="entry">
                    <Prompt label="Your move" action="Play" placeholder="row column" text=state.typed on_submit=move || state.play_typed() />
                    <Alert message=state.error />
                </div>
                <div class="pair">
                    <Button label="New round" on_press=move || state.new_round(None, None) />
                    <Button label="Undo" icon="undo" disabled=Signal::derive(move || !series.read().can_undo()) on_press=move || state.undo() />
                </div>
                <section class="tray" aria-label="Score">{score}</section>
                <div class="tray coach">
                    <Switch label="Coach" on=Signal::derive(move || series.read().coached) on_flip=move |on| series.write().coached = on />
                    <div aria-live="polite">{coaching}</div>
                </div>
            </div>
            <div class="options">
                <Select
                    label="Opponent"
                    options=table::options(&["A friend", "Easy", "Medium", "Perfect"])
                    chosen=Signal::derive(move || series.read().opponent() as usize)
                    on_choose=move |index: usize| state.new_round(Some(Opponent::ALL[index]), None)
                />
                <div hidden=move || series.read().computer().is_none()>
                    <Select
                        label="You play"
                        options=table::options(&["X, first", "O, second"])
                        chosen=Signal::derive(move || series.read().side() as usize)
                        on_choose=move |index: usize| state.new_round(None, Some(Player::BOTH[index]))
                    />
                </div>
                <div class="links">
                    <Button label="Copy as text" icon="copy" class="quiet" on_press=move || notices.copy(&state.board.get().to_string()) />
                    <Button label="Reset score" icon="erase" class="quiet" on_press=move || state.reset_score() />
                </div>
                <HowToPlay lines=HOW_TO_PLAY />
            </div>
        </div>
    }
}
