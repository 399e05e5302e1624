//! The state of the game, what the puzzle is, and the clock.

use leptos::prelude::*;

use crate::rules::sudoku::Status;
use crate::rules::sudoku::grade::Grade;
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::state::{
    Daily, DialogKind, GameState, Grading, Menu, PictureState, SelectionState, Setting, Settings,
};
use crate::ui::widgets::{ShowControls, true_or_false};
use crate::ui::words::{Translate, t};

#[component]
pub fn StatusBar() -> impl IntoView {
    let game: GameState = expect_context();
    let settings: Settings = expect_context();
    let state = move || match game.status().digits {
        Status::Normal => "normal",
        Status::Invalid => "invalid",
        Status::Solved => "solved",
    };
    let headline = move || {
        let status = game.status();
        match status.digits {
            Status::Solved => t!(status_solved),
            _ if status.is_paused => t!(status_paused),
            Status::Invalid => t!(status_invalid),
            Status::Normal if status.is_started => t!(status_playing),
            Status::Normal if status.is_blank => t!(status_blank),
            Status::Normal => t!(status_setting_up),
        }
    };
    let title = Memo::new(move |_| game.title());
    let selection: SelectionState = expect_context();
    let has_clock = move || game.status().is_started || game.status().clock_runs;
    view! {
        <div class="status-bar">
            <div class="heading">
                <p role="status" data-state=state>
                    {headline}
                </p>
                <p class="note">
                    <span class="title">{title}</span>
                    <GradeLine />
                    <ShowControls when=move || !selection.layout().is_classic()>
                        <CommandButton command=Command::Open(DialogKind::Rules) class="link" />
                    </ShowControls>
                </p>
            </div>
            <div class="clock" hidden=move || !has_clock()>
                <div hidden=move || !settings.is_on(Setting::ShowTimer)>
                    <span role="timer" aria-label=t!(status_time)>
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
            <span>{t!(status_menu)}</span>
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
            _ if game.status().digits == Status::Invalid => {
                if game.digits.read().duplicates().is_empty() {
                    t!(status_broken_rule)
                } else {
                    t!(status_repeat)
                }
            }
            (Some(solutions), _) if let Some(note) = solutions.message() => note.text(),
            (Some(_), Some(percent)) => t!(status_rating, percent),
            _ if game.status().is_blank => daily.today.get().name().text(),
            _ if pictures.is_checking() => t!(status_check_picture),
            _ if !game.status().is_started => t!(status_type_givens),
            _ => String::new(),
        },
    );
    let label = move || match &*grading.grade.read() {
        Some(Grade { rating, .. }) if settings.is_on(Setting::ExpertTools) => {
            t!(
                status_level_and_rating,
                level = rating.level().label(),
                rating = rating.to_string()
            )
        }
        Some(Grade { rating, .. }) => rating.level().label().text(),
        None if grading.slot.is_busy() => t!(cancel),
        None => t!(status_rate),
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
