//! The list of the puzzles in a file.

use leptos::prelude::*;
use web_sys::Event;

use crate::rules::sudoku::game::{Replacement, Snapshot};
use crate::ui::sudoku::state::{CollectionState, GameState, Loader};
use crate::ui::widgets::{Button, flag};
use crate::worker::jobs::files::PUZZLES_A_PAGE;

#[component]
pub fn CollectionList() -> impl IntoView {
    let collection: CollectionState = expect_context();
    move || {
        let collection = collection.listing.read();
        let listing = collection.as_ref()?;
        Some(view! { <Pages title=listing.title.clone() count=listing.len() /> })
    }
}

#[component]
fn Pages(title: String, count: usize) -> impl IntoView {
    let collection: CollectionState = expect_context();
    let game: GameState = expect_context();
    let loader: Loader = expect_context();
    let page = RwSignal::new(0);
    let last = (count - 1) / PUZZLES_A_PAGE;

    let item = move |(number, puzzle): (usize, Snapshot)| {
        let givens = puzzle.board.givens();
        let name = if puzzle.title.is_empty() {
            format!("Puzzle {number}")
        } else {
            format!("{number}. {}", puzzle.title)
        };
        view! {
            <li>
                <button
                    type="button"
                    aria-current=move || flag(*game.givens.read() == givens)
                    on:click=move |_| loader.offer(Replacement::Fresh, puzzle.clone().into())
                >
                    <span>{name}</span>
                    <small>
                        {move || collection.records.read().has_solved(&givens).then_some(" solved")}
                    </small>
                </button>
            </li>
        }
    };
    let items = move || {
        let collection = collection.listing.read_untracked();
        let numbers = page.get() * PUZZLES_A_PAGE + 1..;
        Some(
            numbers
                .zip(collection.as_ref()?.puzzles(page.get()))
                .map(item)
                .collect_view(),
        )
    };
    let jump = move |event: Event| {
        if let Ok(number) = event_target_value(&event).trim().parse::<usize>() {
            page.set((number.saturating_sub(1) / PUZZLES_A_PAGE).min(last));
        }
    };
    let turn = move |label, icon, end: usize, by: isize| {
        let press = move || page.update(|page| *page = page.saturating_add_signed(by));
        view! {
            <Button
                label
                icon
                class="bare"
                disabled=Signal::derive(move || page.get() == end)
                on_press=press
            />
        }
    };
    view! {
        <div class="collection">
            <p class="note">
                {format!("{count} puzzles")} {(!title.is_empty()).then(|| format!(" · {title}"))}
            </p>
            <ul aria-label="Puzzles in this file">{items}</ul>
            <div class="pager" hidden=last == 0>
                {turn("Earlier puzzles", "earlier", 0, -1)}
                <input
                    type="text"
                    inputmode="numeric"
                    aria-label="Go to number"
                    placeholder="Go to number"
                    on:input=jump
                />
                {turn("Later puzzles", "later", last, 1)}
            </div>
        </div>
    }
}
