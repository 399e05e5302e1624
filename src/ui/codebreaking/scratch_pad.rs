//! The player's own notes on which symbols are in the secret.

use leptos::prelude::*;

use super::pegs;
use super::state::State;
use crate::rules::codebreaking::{Note, Origin, Phase, Symbol};

pub const fn name(note: Note) -> &'static str {
    match note {
        Note::Open => "open",
        Note::Struck => "struck out",
        Note::Pinned => "pinned",
    }
}

#[component]
pub fn ScratchPad(state: State) -> impl IntoView {
    let key = move |symbol: Symbol| {
        let note = move || name(state.round.read().note(symbol));
        view! {
            <button
                type="button"
                data-note=note
                aria-label=move || format!("Note on {symbol}: {}", note())
                on:click=move |_| state.round.write().cycle_note(symbol)
            >
                {pegs::peg(Some(symbol), None)}
                " "
            </button>
        }
    };
    let idle = state.when(|round| {
        round.origin() == Origin::Player || round.phase() == Phase::Setting || round.is_over()
    });
    view! {
        <div class="scratch-pad" role="group" aria-label="Scratch pad" hidden=move || idle.get()>
            <p class="note">"Scratch pad: press to strike out, again to pin"</p>
            <div>{move || state.rules.get().space.keys().map(key).collect_view()}</div>
        </div>
    }
}
