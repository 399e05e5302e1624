//! Where puzzles come from and go to.

use leptos::prelude::*;

use crate::rules::sudoku::Level;
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::files::PickerButton;
use crate::ui::sudoku::state::{DialogKind, GameState, NewPuzzle};
use crate::ui::widgets::Select;

const DIALOGS: [DialogKind; 7] = [
    DialogKind::Paste,
    DialogKind::Share,
    DialogKind::Recent,
    DialogKind::Statistics,
    DialogKind::Lessons,
    DialogKind::Settings,
    DialogKind::Keyboard,
];

#[component]
pub fn PuzzleMenu() -> impl IntoView {
    let game: GameState = expect_context();
    let NewPuzzle { level, .. } = expect_context();
    let Commands { picker, .. } = expect_context();
    let entry = |kind| view! { <CommandButton command=Command::Open(kind) class="quiet" /> };
    view! {
        <div class="shelf">
            <div class="deal">
                <Select
                    label="Level"
                    options=Level::ALL.map(|level| (level, level.title().to_owned())).into()
                    chosen=level
                    on_choose=move |chosen: Level| level.set(chosen)
                />
                <CommandButton command=Command::New class="primary" />
                <CommandButton command=Command::Daily />
            </div>
            <div class="files">
                <PickerButton picker />
                <CommandButton command=Command::Save />
                <CommandButton command=Command::Blank />
                <Show
                    when=move || game.has_givens()
                    fallback=|| view! { <CommandButton command=Command::Start /> }
                >
                    <CommandButton command=Command::Edit />
                </Show>
            </div>
            <div class="menu">{DIALOGS.into_iter().map(entry).collect_view()}</div>
        </div>
    }
}
