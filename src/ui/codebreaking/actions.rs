//! The buttons that are always in view, those of a finished round, and the questions they lead to.

use leptos::prelude::*;

use super::commands::Codebreaking;
use super::review::ReviewDialog;
use super::state::Game;
use crate::browser::location;
use crate::rules::codebreaking::session::{Occasion, Request, Session};
use crate::ui::notices::Notices;
use crate::ui::today::{follow_today, today};
use crate::ui::widgets::{Button, Confirm};
use crate::ui::words::{Translate, t};
use crate::words::Message;

#[component]
pub fn Actions(state: Codebreaking) -> impl IntoView {
    let Codebreaking { game, coach, .. } = state;
    let notices = expect_context::<Notices>();
    let date = follow_today();
    let daily = move || {
        let request = Request::Daily(today());
        if game.session.read().is_open(&request) {
            notices.toast(&t!(guessing_daily_is_open));
        } else {
            state.request(request);
        }
    };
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
        <div class="round-actions">
            <Button
                label=t!(guessing_hint)
                icon="hint"
                disabled=Signal::derive(move || !game.is_guessing())
                on_press=move || coach.hint()
            />
            <Button
                label=t!(guessing_daily)
                icon="day"
                class:badged=move || game.session.read().is_new_day(date.get())
                on_press=daily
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
                class:primary=move || game.is_over()
                on_press=move || state.request(Request::NewRound)
            />
        </div>
    }
}

#[component]
pub fn Ending(game: Game, calendar: RwSignal<bool>) -> impl IntoView {
    let notices = expect_context::<Notices>();
    let (reviewing, set_reviewing) = signal(false);
    let copy = move || {
        let link = location::link(game.page.path());
        notices.copy(&(text_of(&game.session.read().result()) + &link));
    };
    view! {
        <div class="ending" role="group" aria-label=t!(guessing_after_round)>
            <Button
                label=t!(guessing_review)
                icon="chart"
                disabled=Signal::derive(move || game.round.read().clues().is_empty())
                on_press=move || set_reviewing.set(true)
            />
            <Button label=t!(guessing_copy_result) icon="copy" on_press=copy />
            <Show when=move || matches!(game.session.read().occasion(), Some(Occasion::Daily(_)))>
                <Button
                    label=t!(guessing_streak)
                    icon="trophy"
                    on_press=move || calendar.set(true)
                />
            </Show>
        </div>
        <Show when=move || reviewing.get()>
            <ReviewDialog game on_close=move || set_reviewing.set(false) />
        </Show>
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
        Some(view! {
            <Confirm
                title=question.title.text()
                text=question.text.text()
                action=question.action.text()
                on_answer=move |accepted| state.answer_question(accepted)
            />
        })
    }
}
