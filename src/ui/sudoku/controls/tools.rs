//! What a player needs on every move.

use leptos::prelude::*;

use super::busy::Busy;
use super::candidate_panel::CandidatePanel;
use super::solved::Solved;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::{DialogKind, Input, Loader, Mode};

/// The children are the coach's panel.
#[component]
pub fn Tools(children: Children) -> impl IntoView {
    let input: Input = expect_context();
    let loader: Loader = expect_context();
    let mode_button = move |mode| {
        let pressed = Signal::derive(move || input.mode.get() == mode);
        view! { <CommandButton command=Command::Choose(mode) pressed /> }
    };
    view! {
        <div class="controls">
            <div
                class="modes"
                role="group"
                aria-label="Write as"
                data-colour=move || input.brush.get().get()
            >
                {Mode::ALL.into_iter().map(mode_button).collect_view()}
            </div>
            <CandidatePanel />
            <CommandButton command=Command::Erase />
            <CommandButton command=Command::Undo />
            <CommandButton command=Command::Redo />
            <CommandButton command=Command::Hint />
            {children()}
            <Solved />
            <Busy job=loader.slot text="Getting the puzzle…" />
        </div>
        <div class="assist">
            <CommandButton command=Command::FillMarks />
            <CommandButton command=Command::Check />
            <CommandButton command=Command::Open(DialogKind::More) />
        </div>
    }
}
