//! What a board with no givens offers: the ways to a puzzle, and Start.

use leptos::prelude::*;

use super::set_up_tools::GivensLine;
use super::todays_puzzles::FirstPuzzles;
use crate::ui::lazy::lazy_view;
use crate::ui::menu::Menu;
use crate::ui::route::Page;
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::files::PickerButton;
use crate::ui::sudoku::picture::TakePicture;
use crate::ui::sudoku::state::{GameState, SetUpState};
use crate::ui::widgets::ShowControls;
use crate::ui::words::t;

/// The children are aids for setting up.
#[component]
pub fn SetUp(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let game: GameState = expect_context();
    let is_editing = expect_context::<SetUpState>().is_editing;
    let is_begun = move || !game.status().is_blank;
    view! {
        <ShowControls when=move || !game.status().is_started>
            <section class="set-up" aria-label=t!(set_up_section)>
                <div class="start">
                    <p>
                        <Show
                            when=move || is_begun() || is_editing.get()
                            fallback=|| t!(set_up_own)
                        >
                            {lazy_view!(Tools, GivensLine)}
                        </Show>
                    </p>
                    <CommandButton command=Command::Start class:primary=is_begun />
                </div>
                {children.as_ref().map(|children| children())}
            </section>
        </ShowControls>
    }
}

/// What a blank board offers instead of typing.
#[component]
pub fn Welcome(
    /// Whether no square has been selected for typing in.
    is_welcome: Memo<bool>,
) -> impl IntoView {
    let game: GameState = expect_context();
    let menu: Menu = expect_context();
    let Commands { picker, .. } = expect_context();
    view! {
        <ShowControls when=move || game.status().is_blank>
            <div class="welcome">
                <h2>{t!(welcome_today)}</h2>
                <FirstPuzzles />
                <a href=Page::Course.href()>{t!(welcome_learn)}</a>
                <ShowControls when=move || is_welcome.get() && !menu.is_wide()>
                    <div class="own actions even">
                        <p class="note">{t!(welcome_type)}</p>
                        <PickerButton picker />
                        <TakePicture />
                    </div>
                </ShowControls>
            </div>
        </ShowControls>
    }
}
