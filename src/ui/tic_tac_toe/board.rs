//! The nine squares, and the line through a win.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::state::TicTacToe;
use crate::rules::tic_tac_toe::session::Slip;
use crate::rules::tic_tac_toe::{Advice, Cell, Forecast, Player};
use crate::ui::words::{Translate, t};

/// The coach's words for one square.
#[derive(Clone, PartialEq)]
struct Remark {
    /// How it is styled.
    tone: &'static str,
    is_best: bool,
    headline: String,
    reason: String,
}

impl From<&Advice> for Remark {
    fn from(advice: &Advice) -> Self {
        Self {
            tone: match advice.forecast {
                Forecast::Win(_) => "win",
                Forecast::Draw => "draw",
                Forecast::Loss(_) => "loss",
            },
            is_best: advice.best,
            headline: advice.forecast.message().text(),
            reason: advice
                .reason
                .map(|it| it.message().text())
                .unwrap_or_default(),
        }
    }
}

impl From<Slip> for Remark {
    fn from(slip: Slip) -> Self {
        Self {
            tone: "slip",
            is_best: false,
            headline: t!(noughts_move_number, number = slip.number),
            reason: t!(noughts_the_mistake),
        }
    }
}

#[component]
pub fn Board(game: TicTacToe, slip: Memo<Option<Slip>>) -> impl IntoView {
    let advice = Memo::new(move |_| game.session.read().advice());
    let nodes: [NodeRef<html::Div>; 9] = std::array::from_fn(|_| NodeRef::new());
    // The one square that Tab stops at.
    let current = RwSignal::new(Cell::from_index(0));
    let go_to = move |row, column| {
        if let Some(node) = Cell::at(row, column).and_then(|cell| nodes[cell.index()].get()) {
            let _ = node.focus();
        }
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
            "Enter" | " " => game.play(Ok(current.get())),
            _ => return,
        }
        event.prevent_default();
    };
    let gridcell = move |index: usize| {
        let cell = Cell::from_index(index);
        let remark = Memo::new(move |_| {
            let slip = slip.get().filter(|slip| slip.played.cell == cell);
            let advised = advice
                .read()
                .iter()
                .find(|it| it.cell == cell)
                .map(Remark::from);
            advised.or(slip.map(Remark::from))
        });
        view! { <GridCell game cell remark current node=nodes[index] /> }
    };
    let row = |first: usize| view! { <div role="row">{(first..first + 3).map(gridcell).collect_view()}</div> };
    let turn = move || {
        let board = game.board.get();
        board.outcome().is_none().then(|| board.turn().name())
    };
    let strokes = move || game.board.get().winning_lines().map(stroke).collect_view();
    view! {
        <div class="playfield" tabindex="-1">
            <div role="grid" aria-label=t!(noughts_board) data-turn=turn on:keydown=press>
                {(0..9).step_by(3).map(row).collect_view()}
            </div>
            <svg viewBox="0 0 6 6" aria-hidden="true">
                {strokes}
            </svg>
        </div>
    }
}

/// From the middle of a line's first square to the middle of its last.
fn stroke(line: impl IntoIterator<Item = Cell>) -> impl IntoView {
    let middle = |cell: Cell| format!("{} {} ", cell.column() * 2 + 1, cell.row() * 2 + 1);
    let points: String = line.into_iter().map(middle).collect();
    view! { <polyline points=points pathLength="1" /> }
}

#[component]
fn GridCell(
    game: TicTacToe,
    cell: Cell,
    remark: Memo<Option<Remark>>,
    current: RwSignal<Cell>,
    node: NodeRef<html::Div>,
) -> impl IntoView {
    let holder = move || game.board.get().at(cell);
    let name = move || {
        let (row, column) = (cell.row(), cell.column());
        let name = match holder() {
            Some(player) => t!(noughts_square_held, row, column, player),
            None => t!(noughts_square_empty, row, column),
        };
        match remark
            .get()
            .map(|it| format!("{} {}", it.headline, it.reason))
        {
            Some(remark) => t!(noughts_square_remarked, name, remark = remark.trim_end()),
            None => name,
        }
    };
    let words = move || {
        let Remark {
            tone,
            is_best,
            headline,
            reason,
        } = remark.get()?;
        Some(view! {
            <span class="remark" class:best=is_best data-tone=tone>
                <b>{headline}</b>
                " "
                {reason}
            </span>
        })
    };
    view! {
        <div
            role="gridcell"
            node_ref=node
            aria-label=name
            data-value=move || holder().map_or("", Player::name)
            class:reply=move || holder() == game.computer()
            tabindex=move || if current.get() == cell { "0" } else { "-1" }
            on:focus=move |_| current.set(cell)
            on:click=move |_| game.play(Ok(cell))
        >
            <svg viewBox="0 0 100 100" aria-hidden="true">
                <path class="x" d="M27 27 73 73M73 27 27 73" pathLength="1" />
                <circle class="o" cx="50" cy="50" r="25" pathLength="1" />
            </svg>
            {words}
        </div>
    }
}
