//! Boards that were replaced.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clock;
use crate::rules::sudoku::Status;
use crate::rules::sudoku::game::{Head, Replacement};
use crate::ui::sudoku::state::{Errors, GameState, Loader};

const GONE: &str = "That game is no longer stored: another tab has made room for newer ones.";

#[component]
pub fn Recent() -> impl IntoView {
    let game: GameState = expect_context();
    let loader: Loader = expect_context();
    let errors: Errors = expect_context();
    let item = move |(id, head): (String, Head)| {
        let reopen = move |_| {
            let id = id.clone();
            spawn_local(async move {
                if loader
                    .may_replace(Replacement::Resumed {
                        present_is_stored: true,
                    })
                    .await
                {
                    match game.saved.open(&id) {
                        Some(resumed) => game.open(resumed),
                        None => errors.show(GONE),
                    }
                }
            });
        };
        let (title, details) = describe(&head);
        view! {
            <li>
                <button type="button" on:click=reopen>
                    <span>{title}</span>
                    <small>{details}</small>
                </button>
            </li>
        }
    };
    let games = game.saved.recent();
    view! {
        <p class="note" hidden=!games.is_empty()>
            "A board that you replace will wait here."
        </p>
        <ul class="rows" aria-label="Recent games">
            {games.into_iter().map(item).collect_view()}
        </ul>
    }
}

fn describe(Head { now, played, .. }: &Head) -> (String, String) {
    let (givens, digits) = (now.board.givens().filled().len(), now.board.digits());
    let title = match givens {
        _ if !now.title.is_empty() => now.title.clone(),
        0 => "Unfinished set-up".into(),
        _ => format!("Puzzle with {givens} givens"),
    };
    let progress = match digits.status() {
        Status::Solved => "solved".into(),
        _ => format!("{} of 81 filled", digits.filled().len()),
    };
    let age = match ((clock::now() / 1000) as u32).saturating_sub(*played) / 60 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    };
    (title, format!(" {progress} · {} · {age}", now.time))
}
