//! The announcement of a solved puzzle.

use leptos::prelude::*;

use crate::rules::sudoku::Status;
use crate::rules::sudoku::game::Game;
use crate::storage::{Results, SolveReport};
use crate::ui::lazy::lazy_view;
use crate::ui::notices::Notices;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::{GameState, PictureState, ResultsState};
use crate::ui::today::today;
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::{Translate, t};
use crate::words::{Message, msg, sentences};

/// The children are more things to do next.
#[component]
pub fn Solved(children: ChildrenFn) -> impl IntoView {
    let game: GameState = expect_context();
    let pictures: PictureState = expect_context();
    // A full board that has just been read needs the room for its picture.
    let is_solved = move || game.status().digits == Status::Solved && !pictures.is_checking();
    let card = move || {
        let more = children.clone();
        lazy_view!(Tools, SolvedCard, more: ChildrenFn)
    };
    view! { <ShowControls when=Signal::derive(is_solved)>{card()}</ShowControls> }
}

#[component]
fn SolvedCard(more: ChildrenFn) -> impl IntoView {
    let game: GameState = expect_context();
    let results: ResultsState = expect_context();
    let notices: Notices = expect_context();

    let report = Memo::new(move |_| {
        let report = |results: &Results| game.with(|game| results.report(game, today()));
        // The time need not wait for the other results to be read.
        results
            .with(report)
            .unwrap_or_else(|| report(&Results::default()))
    });
    let words = Memo::new(move |_| {
        let report = report.get();
        game.with(|game| report.map_or_else(|| why_no_solve(game), |report| summary(report, game)))
            .text()
    });
    Effect::new(move || notices.say(&words.read()));
    let share = move || {
        if let Some(report) = report.get() {
            notices.copy(&to_share(report));
        }
    };
    view! {
        <section class="card solved" aria-label=t!(solved_card)>
            <div class="words" tabindex="0">
                <Show when=move || report.read().is_some()>
                    <h2>{t!(solved_title)}</h2>
                </Show>
                <p>{words}</p>
            </div>
            <div class="actions">
                <CommandButton command=Command::Another class="primary" />
                <Show when=move || report.get().is_some_and(|report| report.day.is_some())>
                    <Button label=t!(solved_copy) on_press=share />
                </Show>
                <Show when=move || game.status().is_finished>
                    <CommandButton command=Command::Review />
                </Show>
                {more()}
            </div>
        </section>
    }
}

/// The time, the streak, and what the time counts for.
fn summary(report: SolveReport, game: &Game) -> Message {
    let worth = match (report.unranked, report.level.zip(report.best)) {
        (Some(reason), _) => Some(reason.message(game.board())),
        (None, Some((level, best))) if report.solve.time <= best => Some(msg!(solved_best, level)),
        (None, Some((level, best))) => Some(msg!(solved_not_best, level, best = best.to_string())),
        (None, None) => None,
    };
    let all = [Some(finish(report)), days_in_a_row(report.streak), worth];
    sentences(all.into_iter().flatten()).into()
}

/// A few lines that give no digit away.
fn to_share(report: SolveReport) -> String {
    let title = report.day.map(|day| match report.level {
        Some(level) => msg!(solved_share_title, day, level),
        None => msg!(solved_share_unrated_title, day),
    });
    let lines = [
        title,
        Some(finish(report)),
        days_in_a_row(report.streak_to_share),
    ];
    lines
        .iter()
        .flatten()
        .map(Translate::text)
        .collect::<Vec<_>>()
        .join("\n")
}

fn finish(SolveReport { solve, .. }: SolveReport) -> Message {
    msg!(
        solved_finish,
        time = solve.time.to_string(),
        hints = solve.hints
    )
}

fn days_in_a_row(count: usize) -> Option<Message> {
    (count > 1).then(|| msg!(solved_streak, count))
}

fn why_no_solve(game: &Game) -> Message {
    match game.unranked().filter(|_| game.can_undo()) {
        Some(reason) => reason.message(game.board()),
        None => msg!(solved_already),
    }
}
