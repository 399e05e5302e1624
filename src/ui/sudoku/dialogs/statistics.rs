//! Counts and times for each level.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::times_chart::TimesChart;
use crate::rules::sudoku::Level;
use crate::rules::sudoku::game::{Game, Time};
use crate::ui::sudoku::state::{DialogKind, Dialogs, GameState, NewPuzzle, Question, ResultsState};
use crate::ui::widgets::{Button, true_or_false};

const COLUMNS: [&str; 5] = ["Level", "Played", "Solved", "Best", "Average"];

#[component]
pub fn Statistics() -> impl IntoView {
    let results: ResultsState = expect_context();
    let game: GameState = expect_context();
    let dialogs: Dialogs = expect_context();
    let NewPuzzle { level, .. } = expect_context();

    let charted = RwSignal::new(untrack(|| game.with(Game::level).unwrap_or(level.get())));
    let of = move |level| {
        results
            .with(|all| all.statistics(level))
            .unwrap_or_default()
    };
    let row = move |level: Level| {
        let figures = move || {
            let all = of(level);
            let time = |time: Option<Time>| time.map_or("–".into(), |time| time.to_string());
            let (best, average) = (time(all.unaided.best), time(all.unaided.average()));
            let figures = [
                all.played.to_string(),
                all.solved.to_string(),
                best,
                average,
            ];
            figures
                .into_iter()
                .map(|figure| view! { <td>{figure}</td> })
                .collect_view()
        };
        view! {
            <tr>
                <th scope="row">
                    <button
                        type="button"
                        aria-pressed=move || true_or_false(charted.get() == level)
                        on:click=move |_| charted.set(level)
                    >
                        {level.title()}
                    </button>
                </th>
                {figures}
            </tr>
        }
    };
    let charts = move || {
        let (level, all) = (charted.get().title(), of(charted.get()));
        let hinted = (!all.hinted.all.is_empty()).then(
            || view! { <TimesChart title=format!("{level}, with hints") times=all.hinted /> },
        );
        view! {
            <TimesChart title=format!("{level}, with no hints") times=all.unaided />
            {hinted}
        }
    };
    let about_this_game = move || {
        let reason = game
            .with(Game::unranked)
            .filter(|_| game.outline().has_givens)?;
        Some(view! { <p class="note">"On the board now: " {reason.to_string()}</p> })
    };
    let heads = COLUMNS
        .into_iter()
        .map(|name| view! { <th scope="col">{name}</th> });
    view! {
        <table class="statistics">
            <thead>
                <tr>{heads.collect_view()}</tr>
            </thead>
            <tbody>{Level::ALL.into_iter().map(row).collect_view()}</tbody>
        </table>
        {charts}
        {about_this_game}
        <div class="actions">
            <Button label="Reset statistics" on_press=move || offer_reset(dialogs, results) />
        </div>
    }
}

fn offer_reset(dialogs: Dialogs, results: ResultsState) {
    let question = Question {
        title: "Reset the statistics?",
        text: "The counts and times of every level go. Your games and solved days stay.".into(),
        action: "Reset",
    };
    spawn_local(async move {
        if dialogs.ask(question).await {
            results.reset();
        }
        dialogs.open(DialogKind::Statistics);
    });
}
