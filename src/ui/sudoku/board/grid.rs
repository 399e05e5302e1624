//! The 81 squares of any board. They are made once, and a move wakes only those that it changes.

use leptos::prelude::*;

use super::cell_state::CellState;
use super::square::SquareView;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Cells, Digit, House};
use crate::ui::sudoku::state::SelectionState;
use crate::ui::widgets::flag;

#[component]
pub fn BoardGrid(
    #[prop(into)] board: Signal<Board>,
    selection: SelectionState,
    /// The entries to mark as wrong.
    #[prop(into, default = Cells::NONE.into())]
    wrong: Signal<Cells>,
    /// The digit to pick out wherever it is written.
    #[prop(optional, into)]
    highlight: Signal<Option<Digit>>,
    /// Lays even a few centre marks out three by three.
    #[prop(optional, into)]
    marks_in_place: Signal<bool>,
    /// Hides what is written, and takes no input.
    #[prop(optional, into)]
    covered: Signal<bool>,
    /// Hears of a plain press on a square, after that has been selected.
    #[prop(optional, into)]
    on_press: Option<Callback<(Cell,)>>,
) -> impl IntoView {
    let states = Memo::new(move |_| CellState::all(&board.read(), selection.get(), wrong.get()));
    let square = move |cell: Cell| {
        let state = Memo::new(move |_| states.read()[cell.index()]);
        view! { <SquareView cell state selection on_press /> }
    };
    let row = |row| {
        view! { <div role="row">{House::row(row).cells().iter().map(square).collect_view()}</div> }
    };
    let class = move || match highlight.get() {
        Some(digit) => format!("board highlight-{digit}"),
        None => "board".into(),
    };
    view! {
        <div
            class=class
            role="grid"
            aria-label="Sudoku board"
            aria-multiselectable="true"
            data-locked=move || flag(board.read().is_locked())
            data-solved=move || flag(board.read().is_solved())
            data-in-place=move || flag(marks_in_place.get())
            inert=covered
        >
            {(0..9).map(row).collect_view()}
        </div>
    }
}
