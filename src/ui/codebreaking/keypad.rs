//! A key for each digit or colour. The keys show the player's notes, and what meanings have told.

use leptos::prelude::*;

use super::drag::Drag;
use super::pegs::Peg;
use super::state::{Entry, Game};
use super::words::{short_name, symbol_name};
use crate::rules::codebreaking::session::Note;
use crate::rules::codebreaking::{Mark, Symbol};

#[component]
pub fn Keypad(game: Game, entry: Entry, drag: Drag) -> impl IntoView {
    let symbols = move || game.rules.get().space().keys().collect::<Vec<_>>();
    let columns = move || match symbols().len() {
        count @ ..=7 => count,
        count => count.div_ceil(2),
    };
    view! {
        <div
            class="keypad"
            class:noting=move || entry.noting.get()
            style=("--columns", move || columns().to_string())
            on:mousedown=move |event| entry.field.keep_focus(&event)
        >
            <For each=symbols key=|&symbol| symbol let(symbol)>
                <Key game entry drag symbol />
            </For>
        </div>
    }
}

#[component]
fn Key(game: Game, entry: Entry, drag: Drag, symbol: Symbol) -> impl IntoView {
    let told = Memo::new(move |_| game.round.read().told(symbol).filter(|_| game.meanings()));
    let note = move || match game.session.read().note(symbol) {
        Note::Open => "open",
        Note::Struck => "struck out",
        Note::Pinned => "pinned",
    };
    let label = move || {
        let known = match told.get() {
            Some(Mark::Bull) => ", placed",
            Some(Mark::Cow) => ", in the secret",
            Some(Mark::Miss) => ", not in the secret",
            None => "",
        };
        match (entry.noting.get(), note()) {
            (true, note) => format!("Note on {}: {note}", short_name(game.variant, symbol)),
            (false, "open") => symbol_name(game.variant, symbol) + known,
            (false, note) => format!("{}{known}, {note}", symbol_name(game.variant, symbol)),
        }
    };
    let press = move |_| {
        if entry.noting.get() {
            game.session.write().cycle_note(symbol);
        } else {
            entry.press(symbol);
        }
    };
    view! {
        <button
            type="button"
            aria-label=label
            data-note=note
            on:pointerdown=move |event| drag.begin(&event, symbol, None)
            on:click=press
        >
            {move || view! { <Peg symbol mark=told.get() /> }}
        </button>
    }
}
