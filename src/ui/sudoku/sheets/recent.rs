//! Boards that were replaced.

use leptos::prelude::*;

use crate::browser::clock;
use crate::rules::sudoku::Status;
use crate::rules::sudoku::game::Head;
use crate::ui::sudoku::state::use_state;

const GONE: &str = "That game is no longer stored: another tab has made room for newer ones.";

#[component]
pub fn Recent() -> impl IntoView {
    let state = use_state();
    let item = move |(id, head): (String, Head)| {
        let reopen = move |_| {
            let id = id.clone();
            state.replace(Box::new(move || match state.archive.open(&id) {
                Some(game) => state.show(game),
                None => state.fail(&GONE),
            }));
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
    let games = state.archive.recent();
    view! {
        <p class="note" hidden=!games.is_empty()>"A board that you replace will wait here."</p>
        <ul class="rows" aria-label="Recent games">{games.into_iter().map(item).collect_view()}</ul>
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
