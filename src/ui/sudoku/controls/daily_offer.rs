//! The offer of a new day's puzzle.

use leptos::prelude::*;

use crate::rules::daily::Streak;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::{Daily, ResultsState};
use crate::ui::widgets::Button;

#[component]
pub fn DailyOffer() -> impl IntoView {
    let daily: Daily = expect_context();
    let results: ResultsState = expect_context();
    let text = move || {
        let streak = results.with(|all| Streak::of(&all.solved_days(), daily.today.get()).current);
        match streak.unwrap_or(0) {
            0 => "Today’s puzzle is ready.".into(),
            days => format!("Today’s puzzle would make it {} days in a row.", days + 1),
        }
    };
    view! {
        <Show when=move || daily.is_offered()>
            <section class="card daily-offer" aria-label="A new day">
                <div class="words">
                    <h2>{move || daily.today.get().label()}</h2>
                    <p>{text}</p>
                </div>
                <div class="actions">
                    <CommandButton command=Command::Daily label="Play it" class="primary" />
                    <Button label="Not now" on_press=move || daily.withdraw() />
                </div>
            </section>
        </Show>
    }
}
