//! One game in Recent games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{clock, location};
use crate::rules::sudoku::game::Origin;
use crate::rules::sudoku::{Cells, Grid};
use crate::storage::{GameId, Summary};
use crate::ui::route::Page;
use crate::ui::sudoku::state::{GameState, Loader};
use crate::ui::widgets::{Button, flag};

#[component]
pub fn RecentGame(
    id: GameId,
    summary: Summary,
    #[prop(into)] on_delete: Callback<()>,
) -> impl IntoView {
    let game: GameState = expect_context();
    let loader: Loader = expect_context();
    let is_on_board = id == untrack(|| game.saved.id());
    let when = if is_on_board {
        "on the board".into()
    } else {
        age(summary.played)
    };
    let level = summary.level.map(|level| format!("{} · ", level.title()));
    let can_review = summary.is_finished && summary.has_progress;
    let review = move || location::go(&format!("{}/{id}", Page::Review.href()));
    view! {
        <li>
            <button
                type="button"
                aria-current=flag(is_on_board)
                on:click=move |_| spawn_local(loader.resume(id))
            >
                <Thumbnail givens=summary.givens.filled() digits=summary.digits.filled() />
                <span>{name(&summary)}</span>
                <small>{format!(" {}{}", level.unwrap_or_default(), progress(&summary))}</small>
                <small>{format!(" {} · {when}", summary.time)}</small>
            </button>
            {can_review
                .then(|| {
                    view! { <Button label="Look back" icon="chart" class="bare" on_press=review /> }
                })}
            <Button label="Delete" icon="delete" class="bare" on_press=on_delete />
        </li>
    }
}

/// The board in small: dark for a given, and coloured for an entry.
#[component]
fn Thumbnail(givens: Cells, digits: Cells) -> impl IntoView {
    let squares = |cells: Cells| {
        let square = |index: usize| format!("M{}.2 {}.2h.6v.6h-.6z", index % 9, index / 9);
        cells
            .iter()
            .map(|cell| square(cell.index()))
            .collect::<String>()
    };
    view! {
        <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
            <path class="boxes" d="M3 0v9M6 0v9M0 3h9M0 6h9" />
            <path class="givens" d=squares(givens) />
            <path class="entries" d=squares(digits - givens) />
        </svg>
    }
}

fn name(summary: &Summary) -> String {
    match (summary.origin, summary.givens.filled().len()) {
        (Origin::Daily(date), _) => format!("Daily, {}", date.label()),
        _ if !summary.title.is_empty() => summary.title.clone(),
        (_, 0) => "Being set up".into(),
        (_, givens) => format!("Puzzle with {givens} givens"),
    }
}

fn progress(summary: &Summary) -> String {
    if summary.is_finished {
        "solved".into()
    } else if summary.givens == Grid::BLANK || summary.has_progress {
        format!("{} of 81 filled", summary.digits.filled().len())
    } else {
        "not begun".into()
    }
}

fn age(played: u64) -> String {
    match clock::now().saturating_sub(played) / 60_000 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
