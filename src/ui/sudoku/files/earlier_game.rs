//! The offer of an earlier game of the puzzle that a file or link has just opened.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::sudoku::state::{EarlierOffer, GameState, Loader};
use crate::ui::widgets::{Button, PLAY_AREA, pass_focus};
use crate::ui::words::t;

#[component]
pub fn EarlierGame() -> impl IntoView {
    let offer: EarlierOffer = expect_context();
    let loader: Loader = expect_context();
    let game: GameState = expect_context();
    let line = move || {
        let (id, percent) = offer.get()?;
        on_cleanup(|| pass_focus(PLAY_AREA));
        let resume = move || spawn_local(loader.resume_as(id, Some(game.with(Clone::clone))));
        Some(view! {
            <p>{t!(earlier_offer, percent)}</p>
            <Button label=t!(earlier_continue) on_press=resume />
            <Button
                label=t!(earlier_decline)
                icon="close"
                class="bare"
                on_press=move || offer.dismiss()
            />
        })
    };
    view! {
        <div class="earlier-game" aria-live="polite">
            {line}
        </div>
    }
}
