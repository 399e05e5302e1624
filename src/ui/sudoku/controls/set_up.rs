//! What a board with no givens offers: a puzzle at each level, and Start.

use leptos::prelude::*;

use super::set_up_tools::GivensLine;
use crate::rules::sudoku::Level;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::GameState;
use crate::ui::widgets::ShowControls;

/// The children are aids for setting up.
#[component]
pub fn SetUp(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let game: GameState = expect_context();
    let is_blank = move || game.outline().is_blank;
    view! {
        <ShowControls when=move || !game.outline().has_givens>
            <section class="set-up" aria-label="Setting up">
                <ShowControls when=is_blank>
                    <Levels />
                </ShowControls>
                <div class="start">
                    <p>
                        <Show when=move || !is_blank() fallback=|| "Or type in your own, then">
                            <GivensLine />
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
            <h2 id="levels-title">"Pick a puzzle"</h2>
            {Level::ALL.into_iter().map(button).collect_view()}
        </div>
    }
}
