//! The switches. "Show candidates" has its own, beside the pad.

use leptos::prelude::*;

use crate::ui::sudoku::controls::SettingSwitch;
use crate::ui::sudoku::files::BackupButton;
use crate::ui::sudoku::state::Setting::{self, *};

const GROUPS: [(&str, &[Setting]); 3] = [
    (
        "Playing",
        &[MarkWrong, TidyMarks, HighlightDigit, DigitFirst],
    ),
    ("The page", &[LargeText, LeftHanded, ShowTimer]),
    ("For experts", &[ExpertTools, MarksInPlace, LetterKeys]),
];

#[component]
pub fn SettingsList() -> impl IntoView {
    let switch = |&setting: &Setting| view! { <SettingSwitch setting /> };
    let group = |(title, settings): (&'static str, &[Setting])| {
        view! {
            <section>
                <h3>{title}</h3>
                {settings.iter().map(switch).collect_view()}
            </section>
        }
    };
    view! {
        {GROUPS.into_iter().map(group).collect_view()}
        <BackupButton />
    }
}
