//! The 81 squares of any board. They are made once, and a move wakes only those that it changes.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::cell_state::{CellState, Contents};
use super::per_square::PerSquare;
use super::selecting::Selecting;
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
    let contents = Memo::new(move |_| {
        Contents::all(
            &board.read(),
            wrong.get(),
            doubtful.get(),
            marks_in_place.get(),
        )
    });
    let highlights = PerSquare::derive(move || {
        let (digit, contents) = (highlight.get(), contents.read());
        contents
            .iter()
            .map(|square| digit.filter(|&digit| square.shows(digit)))
            .collect()
    });
    let contents = PerSquare::derive(move || contents.get());
    let states = PerSquare::derive(move || {
        let selection = selection.get();
        Cell::all()
            .map(|cell| CellState::of(cell, selection))
            .collect()
    });
    let peers = PerSquare::derive(move || {
        let peers = selection.focus().map_or(Cells::NONE, Cell::peers);
        Cell::all().map(|cell| peers.contains(cell)).collect()
    });
    let selecting = Selecting::new(selection, move |cell| {
        if let Some(on_press) = on_press {
            on_press.run((cell,));
        }
    });

    let square = |cell: Cell| {
        view! {
            <SquareView
                cell
                node=selecting.node(cell)
                contents=contents.at(cell)
                state=states.at(cell)
                is_peer=peers.at(cell)
                highlight=highlights.at(cell)
            />
        }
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
            // It can hold the focus with no square selected.
            tabindex="-1"
            data-locked=move || flag(board.read().is_locked())
            data-solved=move || flag(board.read().is_solved())
            inert=covered
            on:pointerdown=move |event| selecting.press(&event)
            on:pointermove=move |event| selecting.drag(&event)
            // The focus follows the selection, which a click with Ctrl may take off a square.
            on:mousedown=|event: MouseEvent| event.prevent_default()
            on:focusin=move |event| {
                if !selection.is_focus_handed_back(&event) {
                    selecting.arrive(&event);
                }
            }
            // Assistive technology clicks with no pointer.
            on:click=move |event: MouseEvent| {
                if event.detail() == 0 {
                    selecting.arrive(&event);
                }
            }
        >
            {(0..9).map(row).collect_view()}
        </div>
    }
}
