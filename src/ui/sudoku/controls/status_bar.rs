//! The state of the game, what the puzzle is, and the clock.

use leptos::prelude::*;

use crate::rules::sudoku::Status;
use crate::rules::sudoku::grade::Grade;
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::state::{
    DialogKind, GameState, Grading, NO_SOLUTION, SEVERAL_SOLUTIONS, Setting, Settings,
};
use crate::worker::jobs::sudoku::Solutions;

#[component]
pub fn StatusBar() -> impl IntoView {
    let game: GameState = expect_context();
    let settings: Settings = expect_context();
    let status = Memo::new(move |_| match game.status() {
        Status::Normal if game.has_givens() => ("normal", "Playing"),
        Status::Normal => ("normal", "Setting up"),
        Status::Invalid if game.is_locked() => ("invalid", "Invalid puzzle"),
        Status::Invalid => ("invalid", "Invalid: a digit repeats"),
        Status::Solved => ("solved", "Solved!"),
    });
    let title = Memo::new(move |_| game.with(|game| game.title().to_owned()));
    view! {
        <div class="standing">
            <p role="status" data-state=move || status.get().0>
                {move || status.get().1}
            </p>
            <p class="note">
                <span class="title">{title}</span>
                <GradeLine />
            </p>
            <div class="clock" hidden=move || !game.has_givens()>
                <span
                    role="timer"
                    aria-label="Time"
                    hidden=move || !settings.is_on(Setting::ShowTimer)
                >
                    {move || game.time().to_string()}
                </span>
                <CommandButton command=Command::Pause class="bare" />
            </div>
        </div>
    }
}

#[component]
fn GradeLine() -> impl IntoView {
    let game: GameState = expect_context();
    let grading: Grading = expect_context();
    let commands: Commands = expect_context();
    let note = move || match (grading.solutions.get(), grading.slot.progress()) {
        (Some(Solutions::None), _) => NO_SOLUTION.into(),
        (Some(Solutions::Several), _) => SEVERAL_SOLUTIONS.into(),
        (Some(_), Some(percent)) => format!("Rating… {percent}%"),
        _ if !game.has_givens() => "Type the givens, then press Start.".into(),
        _ => String::new(),
    };
    let label = move || match &*grading.grade.read() {
        Some(Grade { rating, .. }) => format!("{} · {rating}", rating.level().title()),
        None if grading.slot.is_busy() => "Cancel".into(),
        None => "Rate it".into(),
    };
    let press = move |_| {
        if grading.slot.is_busy() {
            grading.slot.cancel();
        } else if grading.grade.read().is_some() {
            commands.run(Command::Open(DialogKind::Rating));
        } else {
            grading.rate();
        }
    };
    view! {
        <span class="title">{note}</span>
        <button
            type="button"
            class="link"
            hidden=move || !grading.has_one_solution()
            on:click=press
        >
            {label}
        </button>
    }
}
