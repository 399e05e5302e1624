//! What a board with no givens offers: a puzzle at each level, and Start.

use leptos::prelude::*;

use super::set_up_tools::GivensLine;
use crate::rules::sudoku::Level;
use crate::ui::lazy::lazy_view;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::GameState;
use crate::ui::widgets::ShowControls;
use crate::ui::words::t;

/// The children are aids for setting up.
#[component]
pub fn SetUp(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let game: GameState = expect_context();
    let is_blank = move || game.status().is_blank;
    view! {
        <ShowControls when=move || !game.status().is_started>
            <section class="set-up" aria-label=t!(set_up_section)>
                <ShowControls when=is_blank>
                    <Levels />
                </ShowControls>
                <div class="start">
                    <p>
                        <Show when=move || !is_blank() fallback=|| t!(set_up_own)>
                            {lazy_view!(Tools, GivensLine)}
                        </Show>
                    </p>
                    <CommandButton command=Command::Start class="primary" />
                </div>
                {children.as_ref().map(|children| children())}
            </section>
        </ShowControls>
    }
}

#[component]
fn Levels() -> impl IntoView {
    let button = |level| view! { <CommandButton command=Command::NewAt(level) /> };
    view! {
        <div class="levels" role="group" aria-labelledby="levels-title">
            <h2 id="levels-title">{t!(set_up_pick)}</h2>
            {Level::ALL.into_iter().map(button).collect_view()}
        </div>
    }
}
