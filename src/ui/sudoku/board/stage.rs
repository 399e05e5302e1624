//! The player's own game on the board.

use leptos::prelude::*;

use super::grid::BoardGrid;
use crate::rules::sudoku::game::Game;
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::state::{Coach, GameState, Input, SelectionState, Setting, Settings};

/// The children are drawn over the board.
#[component]
pub fn Stage(children: Children) -> impl IntoView {
    let game: GameState = expect_context();
    let selection: SelectionState = expect_context();
    let input: Input = expect_context();
    let settings: Settings = expect_context();
    let coach: Coach = expect_context();
    let commands: Commands = expect_context();

    let paused = Memo::new(move |_| game.with(Game::is_paused));
    let highlight = Memo::new(move |_| {
        let digit = input
            .armed()
            .or_else(|| game.digits.read()[selection.focus()?]);
        digit.filter(|_| settings.is_on(Setting::HighlightDigit))
    });
    view! {
        <div class="stage">
            <BoardGrid
                board=game.board
                selection
                wrong=Signal::derive(move || coach.wrong())
                highlight
                marks_in_place=Signal::derive(move || settings.is_on(Setting::MarksInPlace))
                covered=paused
                on_press=move |cell| commands.run(Command::Stamp(cell))
            />
            {children()}
            <Show when=move || paused.get()>
                <div class="pause">
                    <p>"The clock is stopped."</p>
                    <CommandButton command=Command::Resume class="primary" />
                </div>
            </Show>
        </div>
    }
}
