//! The offer of a new day's puzzle.

use leptos::prelude::*;

use crate::rules::daily::Streak;
use crate::ui::lazy::lazy_view;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::{Daily, ResultsState};
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::{Translate, t};

#[component]
pub fn DailyOffer() -> impl IntoView {
    let daily: Daily = expect_context();
    view! {
        <ShowControls when=Signal::derive(move || {
            daily.is_offered()
        })>{lazy_view!(Tools, DailyCard)}</ShowControls>
    }
}

#[component]
fn DailyCard() -> impl IntoView {
    let daily: Daily = expect_context();
    let results: ResultsState = expect_context();
    let text = move || {
        let streak = results.with(|all| Streak::of(&all.solved_days(), daily.today.get()).current);
        match streak.unwrap_or(0) {
            0 => t!(daily_ready),
            days => t!(daily_streak, count = days + 1),
        }
    };
    view! {
        <section class="card daily-offer" aria-label=t!(daily_new_day)>
            <div class="words">
                <h2>{move || daily.today.get().name().text()}</h2>
                <p>{text}</p>
            </div>
            <div class="actions">
                <CommandButton command=Command::Daily label=t!(daily_play) class="primary" />
                <Button label=t!(daily_decline) on_press=move || daily.withdraw() />
            </div>
        </section>
    }
}
