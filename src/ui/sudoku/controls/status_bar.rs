//! What is being played, how it stands, and the clock.

use leptos::prelude::*;

use crate::rules::sudoku::game::{Game, Origin};
use crate::rules::sudoku::grade::Grade;
use crate::rules::sudoku::{Kind, Level, Rating, Status};
use crate::ui::menu::Menu;
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::state::{
    Daily, DialogKind, GameState, Grading, PictureState, SelectionState, Setting, Settings,
};
use crate::ui::widgets::ShowControls;
use crate::ui::words::{Translate, t};
use crate::words::{Message, msg};
use crate::worker::jobs::sudoku::Solutions;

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
    let selection: SelectionState = expect_context();
    let has_clock = move || game.status().is_started || game.status().clock_runs;
    view! {
        <div class="status-bar title-bar">
            <div class="titles">
                <Title />
                <p class="note">
                    <span role="status" data-state=state>
                        {headline}
                    </span>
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
        </div>
    }
}

/// Such as "Daily · Medium". The level opens the rating.
#[component]
fn Title() -> impl IntoView {
    let game: GameState = expect_context();
    let grading: Grading = expect_context();
    let commands: Commands = expect_context();
    let settings: Settings = expect_context();
    let menu: Menu = expect_context();
    let name = Memo::new(move |_| game.with(|game| name_of(game, menu.is_wide())));
    let known_level = Memo::new(move |_| game.with(Game::level));
    let level_of = move |rating: Rating| match known_level.get() {
        // No rating tells it from Easy.
        Some(Level::Beginner) => Level::Beginner,
        _ => rating.level(),
    };
    let level = Memo::new(move |_| match &*grading.grade.read() {
        Some(Grade { rating, .. }) if settings.is_on(Setting::ExpertTools) => t!(
            status_level_and_rating,
            level = level_of(*rating).label(),
            rating = rating.to_string()
        ),
        Some(Grade { rating, .. }) => level_of(*rating).label().text(),
        // A puzzle that was dealt has its level before it has been rated again.
        None => match known_level.get() {
            Some(level) if grading.slot.is_busy() => level.label().text(),
            _ => String::new(),
        },
    });
    let rating = Command::Open(DialogKind::Rating);
    let letters = move || (letters_in(&name.read().text()) + letters_in(&level.read())).to_string();
    view! {
        <h2 style=("--letters", letters)>
            <span class="title">{move || name.read().text()}</span>
            " "
            <button
                type="button"
                class="level"
                hidden=move || level.read().is_empty()
                disabled=move || !commands.allows(rating)
                on:click=move |_| commands.run(rating)
            >
                {level}
            </button>
        </h2>
    }
}

/// Roughly how wide a text is. A Chinese or Japanese character counts as two letters.
fn letters_in(text: &str) -> usize {
    text.chars().map(|it| it.len_utf8().div_ceil(2)).sum()
}

fn name_of(game: &Game, is_wide: bool) -> Message {
    let kind = Kind::of(game.board().layout());
    match (
        game.origin(),
        game.origin().title(game.puzzle_title()),
        kind,
    ) {
        (Origin::Daily(_), _, Some(Kind::Classic) | None) => msg!(title_daily),
        (Origin::Daily(_), _, Some(kind)) if is_wide => msg!(title_daily_variant, kind),
        // On a phone, the date under it says that a variant is the day's.
        (origin, Some(title), _) if !matches!(origin, Origin::Daily(_)) => title,
        (.., Some(Kind::Classic)) => msg!(page_sudoku),
        (.., Some(Kind::X)) => msg!(title_x),
        (.., Some(kind)) => kind.label(),
        (.., None) => msg!(title_variant),
    }
}

#[component]
fn GradeLine() -> impl IntoView {
    let game: GameState = expect_context();
    let grading: Grading = expect_context();
    let daily: Daily = expect_context();
    let pictures: PictureState = expect_context();
    let menu: Menu = expect_context();
    let selection: SelectionState = expect_context();
    let settings: Settings = expect_context();
    let origin = Memo::new(move |_| game.with(Game::origin));
    // A phone, a variant's link to its rules, and larger text each leave no room for the long forms.
    let is_tight = move || {
        !menu.is_wide() || !selection.layout().is_classic() || settings.is_on(Setting::LargeText)
    };
    let note = Memo::new(
        move |_| match (grading.solutions.get(), grading.slot.progress()) {
            _ if game.status().digits == Status::Invalid => {
                if game.digits.read().duplicates().is_empty() {
                    t!(status_broken_rule)
                } else {
                    t!(status_repeat)
                }
            }
            (Some(Solutions::None), _) if is_tight() => t!(set_up_no_solution),
            (Some(Solutions::Several), _) if is_tight() => t!(set_up_several_solutions),
            (Some(solutions), _) if let Some(note) = solutions.message() => note.text(),
            (Some(_), Some(percent)) => t!(status_rating, percent),
            _ if game.status().is_blank => daily.today.get().name().text(),
            _ if pictures.is_checking() => t!(status_check_picture),
            _ if !game.status().is_started => t!(status_type_givens),
            _ => match origin.get() {
                Origin::Daily(day) if is_tight() => day.short_name().text(),
                Origin::Daily(day) => day.name().text(),
                _ => String::new(),
            },
        },
    );
    let is_unrated = move || grading.has_one_solution() && grading.grade.read().is_none();
    let label = move || {
        if grading.slot.is_busy() {
            t!(cancel)
        } else {
            t!(status_rate)
        }
    };
    let press = move |_| {
        if grading.slot.is_busy() {
            grading.slot.cancel();
        } else {
            grading.rate();
        }
    };
    view! {
        <span class="title">{note}</span>
        <ShowControls when=is_unrated>
            <button type="button" class="link" on:click=press>
                {label}
            </button>
        </ShowControls>
    }
}
