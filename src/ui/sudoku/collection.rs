//! The list of the puzzles in a file.

use leptos::prelude::*;
use web_sys::Event;

use super::state::use_state;
use crate::browser::storage;
use crate::rules::sudoku::game::Snapshot;
use crate::ui::widgets::{Button, flag};
use crate::worker::jobs::files::{Listing, PUZZLES_A_PAGE};

const STORED: &str = "sudoku.collection";
/// A longer list is not worth the tab's storage: its file can be loaded again.
const MOST_STORED_PAGES: usize = 20;

/// The list that this tab showed before a reload.
pub fn resume() -> Option<Listing> {
    Listing::from_text(&storage::tab::get(STORED)?)
}

/// Keeps the list for a reload, and gives it back if it has more than one puzzle.
pub fn keep(listing: Listing) -> Option<Listing> {
    let listing = (listing.len() > 1).then_some(listing);
    let small = listing
        .as_ref()
        .filter(|listing| listing.pages() <= MOST_STORED_PAGES);
    storage::tab::set(STORED, &small.map(Listing::to_text).unwrap_or_default());
    listing
}

#[component]
pub fn CollectionView() -> impl IntoView {
    let state = use_state();
    move || {
        let collection = state.collection.read();
        let listing = collection.as_ref()?;
        Some(view! { <Pages title=listing.title.clone() count=listing.len() /> })
    }
}

#[component]
fn Pages(title: String, count: usize) -> impl IntoView {
    let state = use_state();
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
                    aria-current=move || flag(*state.givens.read() == givens)
                    on:click=move |_| state.offer(puzzle.clone())
                >
                    <span>{name}</span>
                    <small>{move || state.records.read().has_solved(&givens).then_some(" solved")}</small>
                </button>
            </li>
        }
    };
    let items = move || {
        let collection = state.collection.read_untracked();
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
        view! { <Button label icon class="bare" disabled=Signal::derive(move || page.get() == end) on_press=press /> }
    };
    view! {
        <div class="collection">
            <p class="note">{format!("{count} puzzles")} {(!title.is_empty()).then(|| format!(" · {title}"))}</p>
            <ul aria-label="Puzzles in this file">{items}</ul>
            <div class="pager" hidden=last == 0>
                {turn("Earlier puzzles", "earlier", 0, -1)}
                <input type="text" inputmode="numeric" aria-label="Go to number" placeholder="Go to number" on:input=jump />
                {turn("Later puzzles", "later", last, 1)}
            </div>
        </div>
    }
}
