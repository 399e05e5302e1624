//! Everything that is not needed on every move. It stands beside the board in a wide window, and
//! behind the Menu button in any other.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::rules::sudoku::Level;
use crate::ui::events::is_within;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::commands::{CoachCommand, Command, CommandButton, Commands};
use crate::ui::sudoku::files::PickerButton;
use crate::ui::sudoku::picture::TakePicture;
use crate::ui::sudoku::state::{DialogKind, GameState, Menu, NewPuzzle};
use crate::ui::widgets::{Select, ShowControls, absorb_second_tap};
use crate::ui::words::{Translate, t};

#[component]
pub fn PuzzleMenu() -> impl IntoView {
    let game: GameState = expect_context();
    let menu: Menu = expect_context();
    let NewPuzzle { level, .. } = expect_context();
    let Commands { picker, .. } = expect_context();
    let close_on_choice = move |event: MouseEvent| {
        if is_within(&event, "button, .button") && menu.is_open() {
            absorb_second_tap(&event);
            menu.close();
        }
    };
    let opens = |kind| view! { <CommandButton command=Command::Open(kind) /> };
    view! {
        <div id="puzzle-menu" class="puzzle-menu" on:click:capture=close_on_choice>
            // A phone shows these under a blank board too.
            <div class="ways-in">
                <CommandButton command=Command::Daily class="primary" />
                <Select
                    label=t!(menu_level)
                    options=Level::ALL.map(|level| (level, level.label().text())).into()
                    chosen=level
                    on_choose=move |chosen: Level| level.set(chosen)
                />
                <CommandButton command=Command::New />
                <PickerButton picker />
                <TakePicture />
                {opens(DialogKind::HowToPlay)}
            </div>
            <div class="this-board">
                <CommandButton command=Command::FillMarks />
                <CommandButton command=Command::Check />
                <CommandButton command=Command::Coach(CoachCommand::Analyse) />
                {opens(DialogKind::More)}
                <CommandButton command=Command::Save />
                <CommandButton command=Command::Blank />
                <ShowControls when=move || game.status().is_started>
                    <CommandButton command=Command::Edit />
                </ShowControls>
            </div>
            <div class="elsewhere">
                {opens(DialogKind::Calendar)} {opens(DialogKind::Recent)}
                {opens(DialogKind::Statistics)}
                <CommandButton command=Command::Learn(Address::Overview) />
                {opens(DialogKind::Paste)} {opens(DialogKind::Share)} {opens(DialogKind::Settings)}
                {opens(DialogKind::Keyboard)}
            </div>
        </div>
    }
}
