//! The way from a solved puzzle of a collection to its next unsolved one.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::rules::sudoku::game::{Game, Origin};
use crate::ui::notices::Notices;
use crate::ui::sudoku::state::{CollectionState, GameState};
use crate::ui::widgets::Button;

#[component]
pub fn NextPuzzle() -> impl IntoView {
    let collection: CollectionState = expect_context();
    let game: GameState = expect_context();
    let notices: Notices = expect_context();
    let origin = Memo::new(move |_| game.with(Game::origin));
    move || {
        let Origin::Collection { id, index } = origin.get() else {
            return None;
        };
        let next = move || {
            spawn_local(async move {
                if !collection.pick_next(id, index).await {
                    notices.toast("No unsolved puzzle is left in this collection.");
                }
            });
        };
        Some(view! { <Button label="Next puzzle" on_press=next /> })
    }
}
