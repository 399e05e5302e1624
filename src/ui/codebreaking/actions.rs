//! The tools of a round in play, the result of a finished one, and the questions that they lead to.

use leptos::prelude::*;

use super::commands::Codebreaking;
use super::pegs::Pegs;
use super::review::ReviewDialog;
use super::state::Game;
use crate::browser::location;
use crate::rules::codebreaking::Phase;
use crate::rules::codebreaking::session::{Occasion, Request, Session};
use crate::ui::notices::Notices;
use crate::ui::today::today;
use crate::ui::widgets::{Button, Confirm, ResultCard};
use crate::ui::words::{Translate, t};
use crate::words::{Message, sentences};

#[component]
pub fn Tools(state: Codebreaking) -> impl IntoView {
    let Codebreaking {
        game, entry, coach, ..
    } = state;
    let is_not_guessing = Signal::derive(move || !game.is_guessing());
    let give_up = move || {
        view! {
            <Button
                label=t!(guessing_give_up)
                icon="flag"
                disabled=Signal::derive(move || !game.round.read().can_give_up())
                on_press=move || state.request(Request::GiveUp)
            />
        }
    };
    view! {
        <div class="tools">
            <Button
                label=t!(guessing_delete)
                icon="erase"
                disabled=Signal::derive(move || {
                    matches!(game.phase.get(), Phase::Thinking | Phase::Answering(_))
                })
                on:mousedown=move |event| entry.field.keep_focus(&event)
                on_press=move || entry.erase()
            />
            <Button
                label=t!(guessing_notes)
                icon="edit"
                pressed=entry.noting
                disabled=is_not_guessing
                on:mousedown=move |event| entry.field.keep_focus(&event)
                on_press=move || {
                    coach.close();
                    entry.noting.update(|on| *on = !*on);
                }
            />
            <Button
                label=t!(guessing_hint)
                icon="hint"
                disabled=is_not_guessing
                on_press=move || coach.hint()
            />
            <Show when=move || game.round.read().is_withheld() fallback=give_up>
                <Button
                    label=t!(guessing_take_back)
                    icon="undo"
                    disabled=Signal::derive(move || !game.round.read().can_take_back())
                    on_press=move || state.change_and_go_on(Session::take_back)
                />
            </Show>
            <Button
                label=t!(small_new_round)
                icon="restart"
                on_press=move || state.request(Request::NewRound)
            />
        </div>
    }
}

#[component]
pub fn Ending(state: Codebreaking) -> impl IntoView {
    let (game, notices) = (state.game, expect_context::<Notices>());
    let session = game.session;
    let reviewing = RwSignal::new(false);
    let secret = move || Some(view! { <Pegs code=game.round.read().revealed()? /> });
    let remark = Signal::derive(move || {
        let remarks = [session.read().comparison(), session.read().streak(today())];
        Message::from(sentences(remarks.into_iter().flatten())).text()
    });
    let days = Signal::derive(move || {
        let is_daily = matches!(session.read().occasion(), Some(Occasion::Daily(_)));
        is_daily.then(|| session.read().days(Phase::Won))
    });
    let copy = move || {
        let mut lines = session.read().result();
        lines.extend(session.read().streak(today()));
        notices.copy(&(text_of(&lines) + &location::link(game.page.path())));
    };
    let challenge = move || {
        view! {
            <Button
                label=t!(guessing_challenge_a_friend)
                icon="challenge"
                disabled=Signal::derive(move || game.round.read().revealed().is_none())
                on_press=move || copy_challenge(game, notices)
            />
        }
    };
    view! {
        <div class="ending">
            <ResultCard
                headline=Signal::derive(move || session.read().outcome().text())
                figure=secret
                remark
                is_won=Signal::derive(move || game.phase.get() == Phase::Won)
                days
                on_copy=copy
            >
                <Button
                    label=t!(small_new_round)
                    class="primary"
                    on_press=move || state.request(Request::NewRound)
                />
                <Show when=move || game.round.read().can_take_back() fallback=challenge>
                    <Button
                        label=t!(guessing_take_back)
                        icon="undo"
                        on_press=move || state.change_and_go_on(Session::take_back)
                    />
                </Show>
                <Button
                    label=t!(guessing_review)
                    icon="chart"
                    disabled=Signal::derive(move || game.round.read().clues().is_empty())
                    on_press=move || reviewing.set(true)
                />
            </ResultCard>
        </div>
        <Show when=move || { reviewing.get() }>
            <ReviewDialog game reviewing />
        </Show>
    }
}

pub fn copy_challenge(game: Game, notices: Notices) {
    let challenge = game.session.write().send_challenge();
    match challenge {
        Some(link) => notices.copy(&location::link(&format!("{}/{link}", game.page.path()))),
        None => notices.toast(&t!(guessing_no_link_yet)),
    }
}

/// The text of a result or a history.
pub fn text_of(lines: &[Message]) -> String {
    lines.iter().map(|line| line.text() + "\n").collect()
}

#[component]
pub fn OpenQuestion(state: Codebreaking) -> impl IntoView {
    move || {
        let (_, question) = state.question.get()?;
        Some(
            view! { <Confirm question on_answer=move |accepted| state.answer_question(accepted) /> },
        )
    }
}
