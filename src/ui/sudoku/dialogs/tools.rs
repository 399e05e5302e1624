//! The dialogs that hold controls of the board: More, Settings and Rating.

use leptos::prelude::*;

use crate::rules::sudoku::Technique;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::commands::{CoachCommand, Command, CommandButton, Commands, SettingSwitch};
use crate::ui::sudoku::files::BackupButton;
use crate::ui::sudoku::state::{Dialogs, Grading, Setting};
use crate::ui::words::{Translate, t};

const SELDOM_NEEDED: [Command; 8] = [
    Command::SetBookmark,
    Command::ToBookmark,
    Command::Coach(CoachCommand::FillSingles),
    Command::Coach(CoachCommand::DrawLinks),
    Command::Coach(CoachCommand::CopyPosition),
    Command::RevealSquare,
    Command::RevealSolution,
    Command::Restart,
];

#[component]
pub fn More() -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let button =
        move |command| view! { <CommandButton command on:click=move |_| dialogs.close() /> };
    view! {
        <div class="pairs">{SELDOM_NEEDED.into_iter().map(button).collect_view()}</div>
        <p class="note">{t!(more_reveal_note)}</p>
    }
}

/// "Show candidates" has its own switch, beside the pad.
#[component]
pub fn SettingsList() -> impl IntoView {
    use Setting::*;
    let switch = |&setting: &Setting| view! { <SettingSwitch setting /> };
    let group = |title: String, settings: &[Setting]| {
        view! {
            <section>
                <h3>{title}</h3>
                {settings.iter().map(switch).collect_view()}
            </section>
        }
    };
    view! {
        {group(t!(settings_playing), &[MarkWrong, TidyMarks, HighlightDigit, DigitFirst])}
        {group(t!(settings_page), &[LargeText, LeftHanded, ShowTimer])}
        {group(t!(settings_experts), &[ExpertTools, MarksInPlace, LetterKeys])}
        <BackupButton />
    }
}

/// A puzzle's rating, and the techniques that it needs, each a way to its lesson.
#[component]
pub fn Rating() -> impl IntoView {
    let grading: Grading = expect_context();
    let commands: Commands = expect_context();
    let row = move |(technique, steps): (Technique, u16)| {
        let lesson = Command::Learn(Address::Lesson(technique.into()));
        view! {
            <li>
                <button type="button" on:click=move |_| commands.run(lesson)>
                    <span>{technique.title().text()}</span>
                    " "
                    <small>{t!(rating_steps, steps)}</small>
                </button>
            </li>
        }
    };
    grading.grade.get_untracked().map(|grade| {
        let (level, rating) = (grade.rating.level().label(), grade.rating.to_string());
        view! {
            <p>{t!(rating_summary, level, rating)}</p>
            <ul class="rows">{grade.techniques.into_iter().map(row).collect_view()}</ul>
        }
    })
}
