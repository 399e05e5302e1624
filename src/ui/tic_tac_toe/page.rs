//! The page: where the round stands, the board, and what is needed for every move.

use leptos::prelude::*;

use super::board::Board;
use super::options::Options;
use super::state::TicTacToe;
use crate::rules::tic_tac_toe::session::Session;
use crate::rules::tic_tac_toe::{Outcome, Player};
use crate::ui::widgets::{Alert, Button, Figures, Prompt, StatusLine, Switch};
use crate::ui::words::{Translate, t};

#[component]
pub fn TicTacToePage(game: TicTacToe) -> impl IntoView {
    let TicTacToe { session, field, .. } = game;
    let is_over = move || game.board.get().outcome().is_some();
    let is_coached = Signal::derive(move || session.read().is_coached());
    let slip = Memo::new(move |_| session.read().slip());
    let figures = Signal::derive(move || {
        let names = match game.computer() {
            Some(_) => [t!(noughts_score_you), t!(noughts_score_computer)],
            None => Player::BOTH.map(|player| player.name().into()),
        };
        let score = session.read().score().map(|rounds| rounds.to_string());
        names
            .into_iter()
            .chain([t!(noughts_score_draws)])
            .zip(score)
            .collect::<Vec<_>>()
    });
    let coaching = move || match (slip.get(), is_over(), is_coached.get()) {
        (Some(slip), ..) => slip.message().text(),
        (None, true, true) => t!(noughts_no_mistake),
        (None, true, false) => t!(noughts_coach_offer),
        (None, false, true) => t!(noughts_coach_key),
        (None, false, false) => String::new(),
    };
    view! {
        <div class="small-game tic-tac-toe">
            <Status game />
            <Board game slip />
            <div class="play">
                <Prompt
                    field
                    label=t!(noughts_your_move)
                    action=t!(noughts_play)
                    placeholder=t!(noughts_placeholder)
                    on_submit=move || game.play(field.text.get().parse())
                />
                <div class="round-actions">
                    <Button
                        label=t!(noughts_undo)
                        icon="undo"
                        disabled=Signal::derive(move || !session.read().can_undo())
                        on_press=move || game.change(Session::undo)
                    />
                    <Button
                        label=t!(small_new_round)
                        icon="restart"
                        class:primary=is_over
                        on_press=move || game.new_round(game.opponent(), game.side())
                    />
                </div>
                <div class="tray scoreboard">
                    <section aria-label=t!(noughts_score)>
                        <Figures figures />
                    </section>
                    <Switch
                        label=t!(small_coach)
                        on=is_coached
                        on_flip=move |on| session.write().switch_coach(on)
                    />
                </div>
                <div class="messages">
                    <Alert message=field.error />
                    <p class="note" aria-live="polite">
                        {coaching}
                    </p>
                </div>
            </div>
            <Options game />
        </div>
    }
}

#[component]
fn Status(game: TicTacToe) -> impl IntoView {
    let outcome = move || game.board.get().outcome();
    let state = Signal::derive(move || match outcome() {
        None => "playing",
        Some(Outcome::Won(Player::X)) => "x-won",
        Some(Outcome::Won(Player::O)) => "o-won",
        Some(Outcome::Draw) => "draw",
    });
    let is_defeat =
        move || outcome().is_some_and(|it| Some(it) == game.computer().map(Outcome::Won));
    let headline = move || game.session.read().round().headline().text();
    view! {
        <StatusLine state headline class:defeat=is_defeat>
            {move || game.session.read().round().small_print().text()}
        </StatusLine>
    }
}
