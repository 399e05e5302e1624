//! The state of the game, what the puzzle is, and the clock.

use leptos::prelude::*;

use super::actions::{Action, ActionButton};
use super::settings::Setting;
use super::state::use_state;
use super::verdict::VerdictLine;
use crate::rules::sudoku::Status;

#[component]
pub fn Standing() -> impl IntoView {
    let state = use_state();
    let status = Memo::new(move |_| match state.status.get() {
        Status::Normal if state.has_givens() => ("normal", "Playing"),
        Status::Normal => ("normal", "Setting up"),
        Status::Invalid if state.locked.get() => ("invalid", "Invalid puzzle"),
        Status::Invalid => ("invalid", "Invalid: a digit repeats"),
        Status::Solved => ("solved", "Solved!"),
    });
    let title = Memo::new(move |_| state.game.read().title().to_owned());
    view! {
        <div class="standing">
            <p role="status" data-state=move || status.get().0>{move || status.get().1}</p>
            <p class="note">
                <span class="title">{move || title.get()}</span>
                <VerdictLine />
            </p>
            <div class="clock" hidden=move || !state.has_givens()>
                <span role="timer" aria-label="Time" hidden=move || !state.setting(Setting::ShowTimer)>
                    {move || state.timer.time.get().to_string()}
                </span>
                <ActionButton action=Action::Pause class="bare" />
            </div>
        </div>
    }
}
