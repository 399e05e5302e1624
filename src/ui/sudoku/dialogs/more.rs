//! Tools that are seldom needed.

use leptos::prelude::*;

use crate::ui::sudoku::commands::{CoachCommand, Command, CommandButton};
use crate::ui::sudoku::state::Dialogs;

const TOOLS: [Command; 8] = [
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
        <div class="pairs">{TOOLS.into_iter().map(button).collect_view()}</div>
        <p class="note">"A game in which anything is revealed sets no best time."</p>
    }
}
