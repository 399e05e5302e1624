//! Counts and times for each level.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::rules::sudoku::Level;
use crate::rules::sudoku::game::{Game, Time};
use crate::storage::Times;
use crate::ui::sudoku::state::{DialogKind, Dialogs, GameState, NewPuzzle, Question, ResultsState};
use crate::ui::widgets::{Button, true_or_false};
use crate::ui::words::t;
use crate::words::{commas, msg};

const MOST_BARS: usize = 30;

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
                        {t!(verbatim, value = level)}
                    </button>
                </th>
                {figures}
            </tr>
        }
    };
    let charts = move || {
        let (level, all) = (charted.get(), of(charted.get()));
        let hinted = (!all.hinted.all.is_empty())
            .then(|| view! { <TimesChart title=t!(statistics_hinted, level) times=all.hinted /> });
        view! {
            <TimesChart title=t!(statistics_unaided, level) times=all.unaided />
            {hinted}
        }
    };
    let about_this_game = move || {
        let reason = game
            .with(Game::unranked)
            .filter(|_| game.status().is_started)?;
        Some(view! {
            <p class="note">
                {t!(statistics_this_game, reason = reason.message(&game.board.read()))}
            </p>
        })
    };
    let heads = [
        t!(statistics_level),
        t!(statistics_played),
        t!(statistics_solved),
        t!(statistics_best),
        t!(statistics_average),
    ]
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
            <Button label=t!(statistics_reset) on_press=move || offer_reset(dialogs, game) />
        </div>
    }
}

fn offer_reset(dialogs: Dialogs, game: GameState) {
    let question = Question {
        title: msg!(statistics_reset_question),
        text: msg!(statistics_reset_text),
        action: msg!(statistics_reset_action),
    };
    spawn_local(async move {
        if dialogs.ask(question).await {
            game.saved.saver().reset_statistics().await;
        }
        dialogs.open(DialogKind::Statistics);
    });
}

/// The latest solving times, as bars.
#[component]
fn TimesChart(title: String, times: Times) -> impl IntoView {
    let latest = &times.all[times.all.len().saturating_sub(MOST_BARS)..];
    let longest = latest.iter().max().copied().unwrap_or_default();
    let bar = |&time: &Time| {
        let height = format!("{}%", 100 * u64::from(time.0) / u64::from(longest.0.max(1)));
        let is_best = times.best == Some(time);
        view! { <i class:best=is_best style:height=height title=time.to_string() /> }
    };
    let figures = match times.best.zip(times.average()) {
        Some((best, average)) => t!(
            statistics_figures,
            best = best.to_string(),
            average = average.to_string()
        ),
        None => t!(statistics_no_times),
    };
    let name = t!(
        statistics_chart,
        times = commas(latest.iter().map(Time::to_string))
    );
    view! {
        <figure class="times-chart">
            <figcaption>
                <b>{title}</b>
                <span class="note">{figures}</span>
            </figcaption>
            <div role="img" aria-label=name data-top=longest.to_string() hidden=latest.is_empty()>
                {latest.iter().map(bar).collect_view()}
            </div>
        </figure>
    }
}
