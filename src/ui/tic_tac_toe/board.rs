//! The nine squares, and the line through a win.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::state::State;
use crate::rules::tic_tac_toe::{Player, Square, Squares, Verdict};
use crate::ui::table;

#[component]
pub fn BoardView() -> impl IntoView {
    let state = expect_context::<State>();
    // The one square that Tab stops at.
    let current = RwSignal::new(Square::from_index(0));
    let row = move |row: usize| {
        let cell = |column| view! { <Cell square=Square::from_index(row * 3 + column) current /> };
        view! { <div role="row">{[0, 1, 2].map(cell)}</div> }
    };
    let press = move |event: KeyboardEvent| {
        let (row, column) = (current.get().row(), current.get().column());
        match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowUp" => go_to(row.wrapping_sub(1), column),
            "ArrowDown" => go_to(row + 1, column),
            "ArrowLeft" => go_to(row, column.wrapping_sub(1)),
            "ArrowRight" => go_to(row, column + 1),
            "Home" => go_to(row, 0),
            "End" => go_to(row, 2),
            "Enter" | " " => state.play(current.get()),
            _ => return,
        }
        event.prevent_default();
    };
    let turn = move || {
        let board = state.board.get();
        board.outcome().is_none().then(|| board.turn().name())
    };
    view! {
        <div class="playfield">
            <div role="grid" aria-label="Tic-tac-toe board" data-turn=turn on:keydown=press>
                {[0, 1, 2].map(row)}
            </div>
            <svg viewBox="0 0 6 6" aria-hidden="true">
                {move || state.board.get().winning_lines().map(stroke).collect_view()}
            </svg>
        </div>
    }
}

fn go_to(row: usize, column: usize) {
    if let Some(square) = Square::at(row, column) {
        table::focus(&format!("[data-square='{square}']"));
    }
}

/// From the middle of a line's first square to the middle of its last.
fn stroke(line: Squares) -> impl IntoView {
    let middle = |square: Square| format!("{} {} ", square.column() * 2 + 1, square.row() * 2 + 1);
    let points: String = line.iter().map(middle).collect();
    view! { <polyline points=points pathLength="1" /> }
}

#[component]
fn Cell(square: Square, current: RwSignal<Square>) -> impl IntoView {
    let state = expect_context::<State>();
    let value = move || state.board.get().at(square).map_or("", Player::name);
    let advice = move || {
        state
            .advice
            .read()
            .iter()
            .copied()
            .find(|advice| advice.square == square)
    };
    // The coach's words for this square, and how they are styled.
    let remark = Memo::new(move |_| match (advice(), state.slip.get()) {
        (Some(advice), _) => {
            let tone = match advice.verdict {
                Verdict::Win(_) => "win",
                Verdict::Draw => "draw",
                Verdict::Loss(_) => "loss",
            };
            let reason = advice.reason.map_or("", |reason| reason.name());
            Some((tone, advice.verdict.to_string(), reason))
        }
        (_, Some(slip)) if slip.played.square == square => {
            Some(("slip", format!("Move {}", slip.number), "the mistake"))
        }
        _ => None,
    });
    let name = move || {
        let held = state.board.get().at(square).map_or("empty", Player::name);
        let name = format!("Row {}, column {}, {held}", square.row(), square.column());
        match remark.get() {
            Some((_, verdict, reason)) => format!("{name}. {verdict} {reason}"),
            None => name,
        }
    };
    let words = move || {
        let (tone, verdict, reason) = remark.get()?;
        Some(view! { <span class="remark" data-tone=tone><b>{verdict}</b>" "{reason}</span> })
    };
    view! {
        <div
            role="gridcell"
            aria-label=name
            data-square=square.to_string()
            data-value=value
            class:best=move || advice().is_some_and(|advice| advice.best)
            class:reply=move || state.board.get().at(square) == state.series.read().computer()
            tabindex=move || if current.get() == square { "0" } else { "-1" }
            on:focus=move |_| current.set(square)
            on:click=move |_| state.play(square)
        >
            <svg viewBox="0 0 100 100" aria-hidden="true">
                <path class="x" d="M27 27 73 73M73 27 27 73" pathLength="1" />
                <circle class="o" cx="50" cy="50" r="25" pathLength="1" />
            </svg>
            {words}
        </div>
    }
}
