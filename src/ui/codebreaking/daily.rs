//! The offer of a new day's round, and the calendar of the others.

use leptos::prelude::*;

use super::commands::Codebreaking;
use crate::rules::codebreaking::session::Request;
use crate::rules::codebreaking::{Mode, Phase};
use crate::rules::daily::Streak;
use crate::ui::today::{follow_today, today};
use crate::ui::widgets::{Button, Calendar, Dialog, ShowControls};
use crate::ui::words::{Translate, t};

/// It waits for a moment at which no round would be interrupted.
#[component]
pub fn DailyOffer(state: Codebreaking) -> impl IntoView {
    let (game, date) = (state.game, follow_today());
    let is_offered = move || {
        let is_fresh =
            game.round.read().clues().is_empty() && game.session.read().occasion().is_none();
        let is_idle = game.mode() == Mode::Solo && (is_fresh || game.is_over());
        is_idle && !state.coach.has_hint() && game.session.read().is_new_day(date.get())
    };
    let text = move || match Streak::of(&game.session.read().days(Phase::Won), date.get()).current {
        0 => t!(guessing_daily_ready),
        days => t!(guessing_daily_streak, days = days + 1),
    };
    view! {
        <ShowControls when=is_offered>
            <div class="tray offer">
                <p>
                    <b>{move || date.get().name().text()}</b>
                    " "
                    {text}
                </p>
                <Button
                    label=t!(guessing_daily_play)
                    on_press=move || state.request(Request::Daily(today()))
                />
            </div>
        </ShowControls>
    }
}

#[component]
pub fn CalendarDialog(state: Codebreaking, open: RwSignal<bool>) -> impl IntoView {
    let days = move |ending| Signal::derive(move || state.game.session.read().days(ending));
    let pick = move |date| {
        open.set(false);
        state.request(Request::Daily(date));
    };
    view! {
        <Dialog title=t!(guessing_calendar) on_close=move || open.set(false)>
            <Calendar today=today() solved=days(Phase::Won) lost=days(Phase::Lost) on_pick=pick />
            <p class="note">{t!(guessing_calendar_note)}</p>
        </Dialog>
    }
}
