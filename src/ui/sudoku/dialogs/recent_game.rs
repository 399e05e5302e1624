//! One game in Recent games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{clock, location};
use crate::rules::sudoku::game::Origin;
use crate::rules::sudoku::lines::Lines;
use crate::rules::sudoku::{Cell, Cells};
use crate::storage::{GameId, Summary};
use crate::ui::route::Page;
use crate::ui::sudoku::state::{GameState, Loader};
use crate::ui::widgets::{Button, flag};
use crate::ui::words::{Translate, t};
use crate::words::{Message, msg};

/// The width of a square in a thumbnail.
const UNIT: usize = 10;

#[component]
pub fn RecentGame(id: GameId, summary: Summary) -> impl IntoView {
    let game: GameState = expect_context();
    let loader: Loader = expect_context();
    let is_on_board = id == untrack(|| game.saved.id());
    let when = if is_on_board {
        msg!(recent_on_board)
    } else {
        age(summary.played)
    };
    let can_review = summary.is_finished && summary.has_progress;
    let review = move || location::go(&format!("{}/{id}", Page::Review.href()));
    view! {
        <button
            type="button"
            aria-current=flag(is_on_board)
            on:click=move |_| spawn_local(loader.resume(id))
        >
            <Description summary when />
        </button>
        {can_review
            .then(|| {
                view! {
                    <Button label=t!(recent_review) icon="chart" class="bare" on_press=review />
                }
            })}
    }
}

#[component]
pub fn DeletedGame(summary: Summary) -> impl IntoView {
    let when = age(summary.played);
    view! {
        <div>
            <Description summary when />
        </div>
    }
}

#[component]
fn Description(summary: Summary, when: Message) -> impl IntoView {
    let progress = match summary.level {
        Some(level) => t!(recent_pair, first = level, second = progress(&summary)),
        None => progress(&summary).text(),
    };
    view! {
        {thumbnail(&summary)}
        <span>{name(&summary).text()}</span>
        <small>" " {progress}</small>
        <small>" " {t!(recent_pair, first = summary.time.to_string(), second = when)}</small>
    }
}

/// The board in small: dark for a given, and coloured for an entry.
fn thumbnail(summary: &Summary) -> impl IntoView + use<> {
    let (layout, givens) = (summary.givens.layout(), summary.givens.filled());
    let square = |cell: Cell| {
        format!(
            "M{} {}h6v6h-6z",
            cell.column() * UNIT + 2,
            cell.row() * UNIT + 2
        )
    };
    let squares = |cells: Cells| cells.iter().map(square).collect::<String>();
    let Lines {
        regions,
        diagonals,
        cages,
        ..
    } = Lines::of(layout, UNIT as _);
    view! {
        <svg
            class="thumbnail"
            viewBox=format!("0 0 {0} {0}", layout.side() * UNIT)
            aria-hidden="true"
        >
            <path class="boxes" d=regions + &diagonals />
            <path class="cages" d=cages />
            <path class="givens" d=squares(givens) />
            <path class="entries" d=squares(summary.digits.filled() - givens) />
        </svg>
    }
}

fn name(summary: &Summary) -> Message {
    let (side, count) = (
        summary.givens.layout().side(),
        summary.givens.filled().len(),
    );
    match (summary.origin, summary.origin.title(&summary.title)) {
        (Origin::Daily(day), _) => msg!(recent_daily, day),
        (_, Some(title)) => title,
        _ if !summary.is_started => msg!(recent_being_set_up),
        _ if summary.givens.layout().is_classic() => msg!(recent_untitled, count),
        _ => msg!(recent_untitled_variant, side, count),
    }
}

fn progress(summary: &Summary) -> Message {
    let (filled, count) = (
        summary.digits.filled().len(),
        summary.digits.layout().cell_count(),
    );
    if summary.is_finished {
        msg!(recent_is_solved)
    } else if summary.has_progress || !summary.is_started {
        msg!(recent_filled, filled, count)
    } else {
        msg!(recent_not_begun)
    }
}

fn age(played: u64) -> Message {
    match clock::now().saturating_sub(played) / 60_000 {
        // A game that was rebuilt from its log has lost its date.
        _ if played == 0 => msg!(recent_undated),
        0 => msg!(recent_just_now),
        count @ ..60 => msg!(recent_minutes_ago, count),
        minutes @ ..2880 => msg!(recent_hours_ago, count = minutes / 60),
        minutes => msg!(recent_days_ago, count = minutes / 1440),
    }
}
