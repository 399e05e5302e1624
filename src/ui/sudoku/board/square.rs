//! One square: its attributes for the page contract, and how it is selected.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use super::cell_state::CellState;
use super::marks::Marks;
use crate::rules::sudoku::Cell;
use crate::ui::sudoku::speech::describe;
use crate::ui::sudoku::state::{Selection, SelectionState};
use crate::ui::widgets::flag;

#[component]
pub fn SquareView(
    cell: Cell,
    state: Memo<CellState>,
    selection: SelectionState,
    on_press: Option<Callback<(Cell,)>>,
) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let square = Memo::new(move |_| state.read().square);
    let has_focus = Memo::new(move |_| state.with(|state| state.tab_stop && state.selected));
    let take_focus = move || {
        if let Some(element) = node.get_untracked().filter(|_| has_focus.get()) {
            let _ = element.focus();
        }
    };
    Effect::watch(move || has_focus.get(), move |_, _, _| take_focus(), false);

    let name = move || {
        let (row, column, state) = (cell.row() + 1, cell.column() + 1, state.read());
        let contents = describe(&state.square, state.repeats, state.wrong);
        format!("Row {row}, column {column}, {contents}")
    };
    let value = move || {
        square
            .read()
            .digit
            .map(|digit| digit.to_string())
            .unwrap_or_default()
    };

    let press = move |event: PointerEvent| {
        if event.button() != 0 {
            return;
        }
        // A touch is captured by its first square, and a drag has to reach the others.
        let _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        if event.shift_key() || event.ctrl_key() || event.meta_key() {
            return selection.change(|now| now.toggled(cell));
        }
        selection.change(|_| Selection::only(cell));
        // It may have been selected already, with the focus in some field.
        take_focus();
        if let Some(on_press) = on_press {
            on_press.run((cell,));
        }
    };
    let drag = move |event: PointerEvent| {
        if event.buttons() == 1 && selection.focus().is_some() {
            selection.change(|now| now.with(cell));
        }
    };
    let arrive = move || {
        selection.change(|now| {
            if now.focus() == Some(cell) {
                now
            } else {
                Selection::only(cell)
            }
        });
    };
    view! {
        <div
            node_ref=node
            role="gridcell"
            aria-label=name
            tabindex=move || if state.read().tab_stop { "0" } else { "-1" }
            aria-readonly=move || flag(square.read().given)
            aria-invalid=move || flag(state.read().is_duplicate())
            aria-selected=move || flag(state.read().selected)
            data-peer=move || flag(state.read().peer)
            data-wrong=move || flag(state.read().wrong)
            data-value=value
            on:pointerdown=press
            on:pointerenter=drag
            // The focus follows the selection, which a click with Ctrl may take off this square.
            on:mousedown=|event: MouseEvent| event.prevent_default()
            on:focus=move |_| arrive()
            // Assistive technology clicks with no pointer.
            on:click=move |event: MouseEvent| {
                if event.detail() == 0 {
                    arrive();
                }
            }
        >
            <Marks square />
        </div>
    }
}
