//! The state of the game, what the puzzle is, and the clock.

use leptos::prelude::*;

use crate::rules::sudoku::Status;
use crate::rules::sudoku::game::Origin;
use crate::rules::sudoku::grade::Grade;
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::state::{
    Daily, DialogKind, GameState, Grading, Menu, NO_SOLUTION, PictureState, SEVERAL_SOLUTIONS,
    Setting, Settings,
};
use crate::ui::widgets::true_or_false;
use crate::worker::jobs::sudoku::Solutions;

#[component]
pub fn StatusBar() -> impl IntoView {
    let game: GameState = expect_context();
    let settings: Settings = expect_context();
    let status = Memo::new(move |_| {
        let outline = game.outline();
        match outline.status {
            Status::Normal if outline.is_paused => ("normal", "Paused"),
            Status::Invalid if outline.is_paused => ("invalid", "Paused"),
            Status::Normal if outline.has_givens => ("normal", "Playing"),
            Status::Normal if outline.is_blank => ("normal", "Sudoku"),
            Status::Normal => ("normal", "Setting up"),
            Status::Invalid => ("invalid", "Invalid"),
            Status::Solved => ("solved", "Solved!"),
        }
    });
    let title = Memo::new(move |_| {
        game.with(|game| match game.origin() {
            Origin::Daily(date) => date.label(),
            _ => game.title().to_owned(),
        })
    });
    view! {
        <div class="status-bar">
            <div class="heading">
                <p role="status" data-state=move || status.get().0>
                    {move || status.get().1}
                </p>
                <p class="note">
                    <span class="title">{title}</span>
                    <GradeLine />
                </p>
            </div>
            <div class="clock" hidden=move || !game.outline().has_givens>
                <div hidden=move || !settings.is_on(Setting::ShowTimer)>
                    <span role="timer" aria-label="Time">
                        {move || game.time().to_string()}
                    </span>
                </div>
                <CommandButton command=Command::Pause class="bare" />
            </div>
            <MenuButton />
        </div>
    }
}

#[component]
fn MenuButton() -> impl IntoView {
    let menu: Menu = expect_context();
    view! {
        <button
            type="button"
            class="menu-button"
            data-icon=move || if menu.is_open() { "close" } else { "menu" }
            aria-controls="puzzle-menu"
            aria-expanded=move || true_or_false(menu.is_open())
            on:click=move |_| menu.toggle()
        >
            <span>"Menu"</span>
        </button>
    }
}

#[component]
fn GradeLine() -> impl IntoView {
    let game: GameState = expect_context();
    let grading: Grading = expect_context();
    let commands: Commands = expect_context();
    let settings: Settings = expect_context();
    let daily: Daily = expect_context();
    let pictures: PictureState = expect_context();
    let note = Memo::new(
        move |_| match (grading.solutions.get(), grading.slot.progress()) {
            _ if game.outline().status == Status::Invalid => "A digit repeats.".into(),
            (Some(Solutions::None), _) => NO_SOLUTION.into(),
            (Some(Solutions::Several), _) => SEVERAL_SOLUTIONS.into(),
            (Some(_), Some(percent)) => format!("Rating… {percent}%"),
            _ if game.outline().is_blank => daily.today.get().label(),
            _ if pictures.is_checking() => "Check it against your picture.".into(),
            _ if !game.outline().has_givens => "Type the givens.".into(),
            _ => String::new(),
        },
    );
    let label = move || match &*grading.grade.read() {
        Some(Grade { rating, .. }) if settings.is_on(Setting::ExpertTools) => {
            format!("{} · {rating}", rating.level().title())
        }
        Some(Grade { rating, .. }) => rating.level().title().into(),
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
