use leptos::prelude::*;

use super::board::Board;
use super::options::Options;
use super::state::TicTacToe;
use super::status::Status;
use crate::rules::tic_tac_toe::session::Session;
use crate::ui::widgets::{Alert, Button, Figures, Prompt, Switch};

const COACH_KEY: &str = "Each free square shows where it leads with best play, counted in the \
    winner’s moves. A fork makes two threats at once.";

#[component]
pub fn TicTacToePage(game: TicTacToe) -> impl IntoView {
    let TicTacToe { session, field, .. } = game;
    let is_over = move || game.board.get().outcome().is_some();
    let is_coached = Signal::derive(move || session.read().is_coached());
    let slip = Memo::new(move |_| session.read().slip());
    let figures = Signal::derive(move || {
        let names = match game.computer() {
            Some(_) => ["You", "Computer", "Draws"],
            None => ["X", "O", "Draws"],
        };
        let score = session.read().score().map(|rounds| rounds.to_string());
        names.into_iter().zip(score).collect::<Vec<_>>()
    });
    let coaching = move || match (slip.get(), is_over(), is_coached.get()) {
        (Some(slip), ..) => slip.to_string(),
        (None, true, true) => "Neither side made a mistake.".into(),
        (None, true, false) => "Switch the coach on to see where the round was decided.".into(),
        (None, false, true) => COACH_KEY.into(),
        (None, false, false) => String::new(),
    };
    view! {
        <div class="small-game tic-tac-toe">
            <Status game />
            <Board game slip />
            <div class="play">
                <Prompt
                    field
                    label="Your move"
                    action="Play"
                    placeholder="row column".to_owned()
                    on_submit=move || game.play(field.text.get().parse())
                />
                <div class="round-actions">
                    <Button
                        label="Undo"
                        icon="undo"
                        disabled=Signal::derive(move || !session.read().can_undo())
                        on_press=move || game.change(Session::undo)
                    />
                    <Button
                        label="New round"
                        icon="restart"
                        class:primary=is_over
                        on_press=move || game.new_round(game.opponent(), game.side())
                    />
                </div>
                <div class="tray scoreboard">
                    <section aria-label="Score">
                        <Figures figures />
                    </section>
                    <Switch
                        label="Coach"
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
