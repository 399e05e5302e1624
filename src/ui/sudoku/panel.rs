//! The candidate panel.

use leptos::prelude::*;

use super::state::State;
use crate::rules::sudoku::{Digit, Standing};

#[component]
pub fn Panel() -> impl IntoView {
    let state = expect_context::<State>();
    let key = move |digit: Digit| {
        let standing = move || {
            state
                .selected
                .get()
                .map(|cell| match state.digits.read().standing(cell, digit) {
                    Standing::Candidate => "candidate",
                    Standing::Eliminated => "eliminated",
                    Standing::Duplicate => "duplicate",
                })
        };
        view! {
            <button data-digit=digit.get() data-state=standing on:click=move |_| state.enter(Some(digit))>
                <span class="digit">{digit.get()}</span>
            </button>
        }
    };
    view! {
        <Show
            when=move || state.selected.read().is_some()
            fallback=|| view! { <p class="keys idle">"Select a square to see its candidates."</p> }
        >
            <div class="keys" role="group" aria-label="Candidates">
                {Digit::all().map(key).collect_view()}
            </div>
        </Show>
    }
}
