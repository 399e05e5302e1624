//! The 81 squares of any board. They are made once, and a move wakes only those that it changes.

use leptos::ev;
use leptos::prelude::*;

use super::cell_state::{CellState, Contents};
use super::gesture::Gesture;
use super::per_square::PerSquare;
use super::square::SquareView;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Cells, Digit, House};
use crate::ui::events::on_window;
use crate::ui::sudoku::state::SelectionState;
use crate::ui::widgets::flag;

#[component]
pub fn BoardGrid(
    #[prop(into)] board: Signal<Board>,
    selection: SelectionState,
    /// The entries to mark as wrong.
    #[prop(into, default = Cells::NONE.into())]
    wrong: Signal<Cells>,
    /// The squares that a picture may have been misread in.
    #[prop(into, default = Cells::NONE.into())]
    doubtful: Signal<Cells>,
    /// The digit to pick out wherever it is written.
    #[prop(optional, into)]
    highlight: Signal<Option<Digit>>,
    /// Lays even a few centre marks out three by three.
    #[prop(optional, into)]
    marks_in_place: Signal<bool>,
    /// Hides what is written, and takes no input.
    #[prop(optional, into)]
    covered: Signal<bool>,
    /// Hears of a tap on a square, which is by then selected.
    #[prop(optional, into)]
    on_press: Option<Callback<(Cell,)>>,
) -> impl IntoView {
    let contents = Memo::new(move |_| Contents::all(&board.read(), wrong.get(), doubtful.get()));
    let highlights = PerSquare::derive(move || {
        let (digit, contents) = (highlight.get(), contents.read());
        contents
            .iter()
            .map(|square| digit.filter(|&digit| square.shows(digit)))
            .collect()
    });
    let contents = PerSquare::derive(move || contents.get());
    let states = PerSquare::derive(move || CellState::all(selection.get()));
    let gesture = Gesture::new();
    // On the window, as a gesture may end anywhere.
    on_window(ev::pointerup, move |_| {
        if let (Some(cell), Some(on_press)) = (gesture.end(), on_press) {
            on_press.run((cell,));
        }
    });
    on_window(ev::pointercancel, move |_| _ = gesture.end());

    let square = |cell: Cell| {
        let (contents, state, highlight) =
            (contents.at(cell), states.at(cell), highlights.at(cell));
        view! { <SquareView cell contents state highlight selection marks_in_place gesture /> }
    };
    let row = |row| {
        view! { <div role="row">{House::row(row).cells().iter().map(square).collect_view()}</div> }
    };
    view! {
        <div
            class="board"
            role="grid"
            aria-label="Sudoku board"
            aria-multiselectable="true"
            data-locked=move || flag(board.read().is_locked())
            data-solved=move || flag(board.read().is_solved())
            inert=covered
        >
            {(0..9).map(row).collect_view()}
        </div>
    }
}
