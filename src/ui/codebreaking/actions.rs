//! The buttons that are always in view.

use leptos::prelude::*;

use super::commands::Codebreaking;
use crate::rules::codebreaking::session::{Request, Session};
use crate::ui::notices::Notices;
use crate::ui::today::{follow_today, today};
use crate::ui::widgets::Button;

#[component]
pub fn Actions(state: Codebreaking) -> impl IntoView {
    let Codebreaking { game, coach, .. } = state;
    let notices = expect_context::<Notices>();
    let date = follow_today();
    let daily = move || {
        let request = Request::Daily(today());
        if game.session.read().is_open(&request) {
            notices.toast("This is today’s round.");
        } else {
            state.request(request);
        }
    };
    let give_up = move || {
        view! {
            <Button
                label="Give up"
                icon="flag"
                disabled=Signal::derive(move || !game.round.read().can_give_up())
                on_press=move || state.request(Request::GiveUp)
            />
        }
    };
    view! {
        <div class="round-actions">
            <Button
                label="Hint"
                icon="hint"
                disabled=Signal::derive(move || !game.is_guessing())
                on_press=move || coach.hint()
            />
            <Button
                label="Daily round"
                icon="day"
                class:badged=move || game.session.read().is_new_day(date.get())
                on_press=daily
            />
            <Show when=move || game.round.read().is_withheld() fallback=give_up>
                <Button
                    label="Take back"
                    icon="undo"
                    disabled=Signal::derive(move || !game.round.read().can_take_back())
                    on_press=move || state.change(Session::take_back)
                />
            </Show>
            <Button
                label="New round"
                icon="restart"
                class:primary=move || game.is_over()
                on_press=move || state.request(Request::NewRound)
            />
        </div>
    }
}
