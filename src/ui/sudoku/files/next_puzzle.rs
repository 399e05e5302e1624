//! The way from a solved puzzle of a collection to its next unsolved one.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::rules::sudoku::game::Game;
use crate::ui::notices::Notices;
use crate::ui::sudoku::state::{CollectionState, GameState};
use crate::ui::widgets::Button;
use crate::ui::words::t;

#[component]
pub fn NextPuzzle() -> impl IntoView {
    let collection: CollectionState = expect_context();
    let game: GameState = expect_context();
    let notices: Notices = expect_context();
    let origin = Memo::new(move |_| game.with(Game::origin));
    move || {
        let (id, index) = origin.get().place()?;
        let next = move || {
            spawn_local(async move {
                if !collection.pick_next(id, index).await {
                    notices.toast(&t!(collection_none_left));
                }
            });
        };
        Some(view! { <Button label=t!(collection_next) on_press=next /> })
    }
}
