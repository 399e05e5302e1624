//! The 81 squares.

use leptos::html;
use leptos::prelude::*;

use super::state::State;
use crate::rules::sudoku::{Cell, House};

#[component]
pub fn BoardView() -> impl IntoView {
    let row = |row| {
        let squares = House::row(row)
            .cells()
            .iter()
            .map(|cell| view! { <SquareView cell /> });
        view! { <div role="row">{squares.collect_view()}</div> }
    };
    view! {
        <div class="stage">
            <div class="board" role="grid" aria-label="Sudoku board">
                {(0..9).map(row).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn SquareView(cell: Cell) -> impl IntoView {
    let state = expect_context::<State>();
    let node = NodeRef::<html::Div>::new();
    let square = Memo::new(move |_| state.board.read()[cell]);
    let selected = Memo::new(move |_| state.selected.get() == Some(cell));
    let value = move || {
        square
            .get()
            .digit
            .map(|d| d.to_string())
            .unwrap_or_default()
    };
    let is_stop = move || state.selected.get().unwrap_or(Cell::at(0, 0)) == cell;
    Effect::new(move || {
        let _ = node
            .get()
            .filter(|_| selected.get())
            .map(|node| node.focus());
    });
    view! {
        <div
            node_ref=node
            role="gridcell"
            tabindex=move || if is_stop() { "0" } else { "-1" }
            aria-label=move || format!("Row {}, column {}, {}", cell.row() + 1, cell.column() + 1, value())
            aria-readonly=move || square.get().given.then_some("true")
            aria-invalid=move || state.duplicates.get().contains(cell).then_some("true")
            aria-selected=move || selected.get().then_some("true")
            data-value=value
            data-peer=move || state.selected.get().filter(|at| at.peers().contains(cell)).map(|_| "true")
            on:focus=move |_| state.select(cell)
            on:pointerdown=move |_| state.select(cell)
        >
            <span class="digit">{value}</span>
        </div>
    }
}
