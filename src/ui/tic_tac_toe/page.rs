//! The page: where the round stands, the board, what is needed for every move, and the result.

use leptos::prelude::*;

use super::board::Board;
use super::options::{MenuControls, MenuDialogs, OpponentChoice, opponent_name};
use super::state::TicTacToe;
use crate::browser::location;
use crate::rules::tic_tac_toe::session::{Session, Slip};
use crate::rules::tic_tac_toe::{Outcome, Player};
use crate::ui::lazy::{Part, lazy_view};
use crate::ui::menu::MenuPanel;
use crate::ui::notices::Notices;
use crate::ui::route::Page;
use crate::ui::widgets::{
    Alert, Button, Figures, FirstRules, Prompt, ResultCard, RoundTitle, ShowControls, Switch,
};
use crate::ui::words::{Translate, t};

#[component]
pub fn TicTacToePage(game: TicTacToe) -> impl IntoView {
    let TicTacToe { session, field, .. } = game;
    // Until the result card has come, the tools stay.
    let is_over = Memo::new(move |_| game.board.get().outcome().is_some() && Part::Tools.is_here());
    let slip = Memo::new(move |_| session.read().slip());
    let (help, resetting) = (RwSignal::new(false), RwSignal::new(false));
    let is_coached = move || session.read().is_coached();
    let has_touch = window().navigator().max_touch_points() > 0;
    view! {
        <div
            class="small-game tic-tac-toe"
            class:by-touch=has_touch
            class:over=move || is_over.get()
        >
            <MenuPanel>
                {lazy_view!(
                    Tools, MenuControls, game: TicTacToe, help: RwSignal<bool>, resetting: RwSignal<bool>
                )}
            </MenuPanel>
            <Title game />
            <Board game slip />
            <div class="play">
                <Scoreboard game />
                <ShowControls when=move || !is_over.get()>
                    <div class="tools">
                        <Button
                            label=t!(noughts_undo)
                            icon="undo"
                            disabled=Signal::derive(move || !session.read().can_undo())
                            on_press=move || game.change(Session::undo)
                        />
                        <Button
                            label=t!(small_new_round)
                            icon="restart"
                            on_press=move || game.new_round(game.opponent(), game.side())
                        />
                    </div>
                </ShowControls>
                <Prompt
                    field
                    label=t!(noughts_your_move)
                    action=t!(noughts_play)
                    placeholder=t!(noughts_placeholder)
                    on_submit=move || game.play(field.text.get().parse())
                />
                <ShowControls when=is_over>
                    {lazy_view!(Tools, Ending, game: TicTacToe, slip: Memo<Option<Slip>>)}
                </ShowControls>
                <div class="messages">
                    <Alert message=field.error />
                    <Show when=move || session.read().is_first_visit() && !is_coached()>
                        <FirstRules lines=[t!(noughts_first_turns), t!(noughts_first_lines)] />
                    </Show>
                    <p class="note" aria-live="polite">
                        {move || (is_coached() && !is_over.get()).then(|| t!(noughts_coach_key))}
                    </p>
                </div>
                <OpponentChoice game />
            </div>
            {lazy_view!(
                Tools, MenuDialogs, game: TicTacToe, help: RwSignal<bool>, resetting: RwSignal<bool>
            )}
        </div>
    }
}

#[component]
fn Scoreboard(game: TicTacToe) -> impl IntoView {
    let session = game.session;
    let figures = Signal::derive(move || {
        let [own, rival] = match game.computer() {
            Some(_) => [t!(noughts_score_you), t!(noughts_score_computer)],
            None => Player::BOTH.map(|player| player.name().into()),
        };
        let names = [own, rival, t!(noughts_score_draws)];
        let score = session.read().score().map(|rounds| rounds.to_string());
        names.into_iter().zip(score).collect::<Vec<_>>()
    });
    view! {
        <div class="scoreboard">
            <section aria-label=t!(noughts_score)>
                <Figures figures />
            </section>
            <Switch
                label=t!(small_coach)
                on=Signal::derive(move || session.read().is_coached())
                on_flip=move |on| session.write().switch_coach(on)
            />
        </div>
    }
}

#[component]
fn Ending(game: TicTacToe, slip: Memo<Option<Slip>>) -> impl IntoView {
    let (session, notices) = (game.session, expect_context::<Notices>());
    let verdict = move || session.read().round().verdict();
    let figure = move || verdict().map(|(words, _)| words.text());
    let moves = move || session.read().round().moves().len();
    let remark = Signal::derive(move || match slip.get() {
        Some(slip) => slip.message().text(),
        None if session.read().is_coached() => t!(noughts_no_mistake),
        None => String::new(),
    });
    let copy = move || {
        let title = t!(
            noughts_result_title,
            opponent = opponent_name(game.opponent())
        );
        let (result, board) = (figure().unwrap_or_default(), game.board.get());
        let link = location::link(Page::TicTacToe.path());
        notices.copy(&format!("{title}\n{result}\n{board}\n{link}"));
    };
    view! {
        <div class="ending" aria-live="polite">
            <ResultCard
                headline=Signal::derive(move || t!(noughts_result_moves, moves = moves()))
                figure
                remark
                is_won=Signal::derive(move || verdict().is_some_and(|(_, is_won)| is_won))
                on_copy=copy
            >
                <Button
                    label=t!(small_new_round)
                    class="primary"
                    on_press=move || game.new_round(game.opponent(), game.side())
                />
                <Button
                    label=t!(noughts_undo)
                    icon="undo"
                    on_press=move || game.change(Session::undo)
                />
                <Button
                    label=t!(noughts_review)
                    icon="chart"
                    disabled=Signal::derive(move || session.read().is_coached())
                    on_press=move || session.write().switch_coach(true)
                />
            </ResultCard>
        </div>
    }
}

#[component]
fn Title(game: TicTacToe) -> impl IntoView {
    let outcome = move || game.board.get().outcome();
    let state = Signal::derive(move || match outcome() {
        None => "playing",
        Some(Outcome::Won(Player::X)) => "x-won",
        Some(Outcome::Won(Player::O)) => "o-won",
        Some(Outcome::Draw) => "draw",
    });
    let headline = move || game.session.read().round().headline().text();
    view! {
        <RoundTitle title=Page::TicTacToe.title() state headline>
            {move || game.session.read().round().small_print().text()}
        </RoundTitle>
    }
}
