//! One puzzle in the list of a collection: its number, level and progress.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::rules::sudoku::game::Snapshot;
use crate::storage::Summary;
use crate::ui::storage::Storage;
use crate::ui::sudoku::state::{CollectionState, GameState, ResultsState};
use crate::ui::widgets::flag;

#[component]
pub fn CollectionRow(
    index: usize,
    puzzle: Snapshot,
    sought: ReadSignal<Option<usize>>,
) -> impl IntoView {
    let collection: CollectionState = expect_context();
    let game: GameState = expect_context();
    let results: ResultsState = expect_context();
    let storage: Storage = expect_context();
    let givens = puzzle.board.givens();
    let name = match puzzle.title.as_str() {
        "" => format!("Puzzle {}", index + 1),
        title => format!("{}. {title}", index + 1),
    };
    let level = move || match collection.ratings().read().get(&index) {
        Some(Some(rating)) if collection.by_rating.get() => {
            format!(" {} {rating}", rating.level().title())
        }
        Some(Some(rating)) => format!(" {}", rating.level().title()),
        Some(None) => " Unrated".into(),
        None => String::new(),
    };

    let is_on_board = Memo::new(move |_| *game.givens.read() == givens);
    let is_solved = Memo::new(move |_| results.with(|all| all.has_solved(&givens)) == Some(true));
    let is_begun = Memo::new(move |_| results.with(|all| all.has_played(&givens)) == Some(true));
    let stored_percent = LocalResource::new(move || {
        let wanted = is_begun.get() && !is_solved.get() && !is_on_board.get();
        async move {
            wanted.then_some(())?;
            game.saved.flush().await;
            Some(
                storage
                    .store()
                    .earlier(&givens, None)
                    .await
                    .ok()?
                    .unfinished?
                    .1
                    .percent(),
            )
        }
    });
    let progress = Memo::new(move |_| {
        let percent = match (is_solved.get(), is_begun.get() && is_on_board.get()) {
            (true, _) => return " solved".into(),
            (false, true) => Some(Summary::percent_of(&givens, &game.digits.read())),
            (false, false) => stored_percent.get().flatten(),
        };
        percent
            .map(|percent| format!(" {percent}%"))
            .unwrap_or_default()
    });

    let item = NodeRef::<html::Li>::new();
    let is_sought = move || sought.get() == Some(index);
    // Only the list scrolls, where `scroll_into_view` would move the board too.
    Effect::new(move || {
        if is_sought()
            && let Some(item) = item.get()
            && let Some(list) = item.parent_element()
        {
            let spare = list.client_height() - item.offset_height();
            list.set_scroll_top(
                list.scroll_top()
                    .clamp(item.offset_top() - spare.max(0), item.offset_top()),
            );
        }
    });
    view! {
        <li node_ref=item class:sought=is_sought>
            <button
                type="button"
                aria-current=move || flag(is_on_board.get())
                on:click=move |_| spawn_local(collection.pick(index))
            >
                <span>{name}</span>
                <small>{level}</small>
                <small class="progress" class:solved=is_solved>
                    {progress}
                </small>
            </button>
        </li>
    }
}
