//! The offer of an earlier game of the puzzle that a file or link has just opened.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::sudoku::state::{EarlierOffer, GameState, Loader};
use crate::ui::widgets::Button;

#[component]
pub fn EarlierGame() -> impl IntoView {
    let offer: EarlierOffer = expect_context();
    let loader: Loader = expect_context();
    let game: GameState = expect_context();
    let line = move || {
        let (id, summary) = offer.get()?;
        let resume = move || spawn_local(loader.resume_as(id, game.with(Clone::clone)));
        Some(view! {
            <p>{format!("You began this puzzle earlier ({}% filled).", summary.percent())}</p>
            <Button label="Continue it" on_press=resume />
            <Button label="No thanks" icon="close" class="bare" on_press=move || offer.dismiss() />
        })
    };
    view! {
        <div class="earlier-game" aria-live="polite">
            {line}
        </div>
    }
}
