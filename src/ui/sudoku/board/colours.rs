//! The colours that the player has given a square.

use leptos::prelude::*;

use crate::rules::sudoku::{Digit, Digits};

#[component]
pub fn Colours(colours: Digits) -> impl IntoView {
    let stripe = |colour: Digit| view! { <i data-colour=colour.get() /> };
    (!colours.is_empty())
        .then(|| view! { <span class="colours">{colours.iter().map(stripe).collect_view()}</span> })
}
