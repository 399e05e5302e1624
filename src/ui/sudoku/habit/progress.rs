//! Sudoku's calendar and statistics, on Progress.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::speed::or_dash;
use crate::rules::sudoku::dailies::DailyPuzzle;
use crate::rules::sudoku::game::Game;
use crate::storage::{Category, Results};
use crate::ui::sudoku::controls::Busy;
use crate::ui::sudoku::dialogs::OpenQuestion;
use crate::ui::sudoku::state::{Daily, Dialogs, GameState, Loader, NewPuzzle, ResultsState};
use crate::ui::widgets::{Button, Calendar, Select};
use crate::ui::words::{Translate, t};
use crate::words::{Question, msg};

#[component]
pub fn SudokuProgress() -> impl IntoView {
    view! {
        <DailyCalendar />
        <Statistics />
        <OpenQuestion />
    }
}

#[component]
fn DailyCalendar() -> impl IntoView {
    let results: ResultsState = expect_context();
    let new_puzzle: NewPuzzle = expect_context();
    let loader: Loader = expect_context();
    let daily: Daily = expect_context();
    let solved = Memo::new(move |_| results.with(Results::solved_days).unwrap_or_default());
    let chosen = RwSignal::new(DailyPuzzle::classic(new_puzzle.level.get_untracked()));
    let pick = move |date| new_puzzle.go_to_daily(chosen.get_untracked(), date, None);
    let named = |puzzle| match puzzle {
        DailyPuzzle::Guest => (puzzle, t!(daily_calendar_guest)),
        _ => (puzzle, untrack(|| daily.name(puzzle))),
    };
    let options: Vec<_> = DailyPuzzle::all().map(named).collect();
    view! {
        <section class="card">
            <h2>{t!(progress_calendar)}</h2>
            {move || view! { <Calendar today=daily.today.get() solved on_pick=pick /> }}
            <div class="aside">
                <p class="note">{t!(daily_calendar_note)}</p>
                <Select
                    label=t!(daily_calendar_puzzle)
                    options
                    chosen
                    on_choose=move |puzzle: DailyPuzzle| chosen.set(puzzle)
                />
            </div>
            <Busy job=loader.slot text=t!(board_fetching) />
        </section>
    }
}

#[component]
fn Statistics() -> impl IntoView {
    let results: ResultsState = expect_context();
    let game: GameState = expect_context();
    let dialogs: Dialogs = expect_context();
    let tables = |all: &Results| {
        let categories = all.categories();
        let kinds = categories.chunk_by(|one, next| one.kind == next.kind);
        kinds.map(|levels| table(all, levels)).collect_view()
    };
    let about_this_game = move || {
        let reason = game.with(Game::unranked);
        let reason = reason.filter(|_| game.status().is_started)?;
        let note = t!(
            statistics_this_game,
            reason = reason.message(&game.board.read())
        );
        Some(view! { <p class="note">{note}</p> })
    };
    view! {
        <section class="card">
            <h2>{t!(progress_statistics)}</h2>
            {move || results.with(tables)}
            {about_this_game}
            <div class="actions">
                <Button label=t!(statistics_reset) on_press=move || offer_reset(dialogs, game) />
            </div>
        </section>
    }
}

/// The levels of one kind.
fn table(results: &Results, levels: &[Category]) -> AnyView {
    let kind = levels.first().and_then(|category| category.kind);
    let kind = kind.map_or_else(|| t!(statistics_other_kinds), |kind| kind.label().text());
    let row = |&category: &Category| {
        let all = results.statistics(category);
        let figures = [
            all.played.to_string(),
            all.solved.to_string(),
            or_dash(all.unaided.best),
            or_dash(all.unaided.average()),
        ];
        let level = category.level.map(|level| level.label().text());
        view! {
            <tr>
                <th scope="row">{level.unwrap_or_else(|| t!(statistics_unrated))}</th>
                {figures.into_iter().map(|it| view! { <td>{it}</td> }).collect_view()}
            </tr>
        }
    };
    let heads = [
        kind.clone(),
        t!(statistics_played),
        t!(statistics_solved),
        t!(statistics_best),
        t!(statistics_average),
    ];
    let head = |name: String| view! { <th scope="col">{name}</th> };
    view! {
        <table class="statistics" aria-label=kind>
            <thead>
                <tr>{heads.into_iter().map(head).collect_view()}</tr>
            </thead>
            <tbody>{levels.iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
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
    });
}
