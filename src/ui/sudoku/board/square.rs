//! One square: its attributes for the page contract, and how it is selected.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use super::cell_state::{CellState, Contents};
use super::colours::Colours;
use super::gesture::Gesture;
use super::marks::{Marks, MarksView};
use crate::rules::sudoku::{Cell, Digit};
use crate::ui::sudoku::speech::describe;
use crate::ui::sudoku::state::{Selection, SelectionState};
use crate::ui::widgets::flag;

#[component]
pub fn SquareView(
    cell: Cell,
    contents: ReadSignal<Contents>,
    state: ReadSignal<CellState>,
    /// The highlighted digit, if it shows here.
    highlight: ReadSignal<Option<Digit>>,
    selection: SelectionState,
    marks_in_place: Signal<bool>,
    gesture: Gesture,
) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let corner = Memo::new(move |_| Marks::corner(&contents.read().square));
    let centre = Memo::new(move |_| Marks::centre(&contents.read().square, marks_in_place.get()));
    let colours = Memo::new(move |_| contents.read().square.colours);

    let name = move || {
        let (row, column, contents) = (cell.row() + 1, cell.column() + 1, contents.read());
        let words = describe(&contents.square, contents.repeats, contents.wrong);
        let doubt = if contents.doubtful { ", doubtful" } else { "" };
        format!("Row {row}, column {column}, {words}{doubt}")
    };
    let value = move || {
        let digit = contents.read().square.digit;
        digit.map(|digit| digit.to_string()).unwrap_or_default()
    };

    let take_focus = move || {
        let has_focus = state.with(|state| state.tab_stop && state.selected);
        if let Some(element) = node.get_untracked().filter(|_| has_focus) {
            let _ = element.focus();
        }
    };
    Effect::new(take_focus);

    let press = move |event: PointerEvent| {
        // A second finger makes it a pinch.
        if event.button() != 0 || !event.is_primary() {
            gesture.end();
            return;
        }
        // A touch is captured by its first square, and a drag has to reach the others.
        let _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        if event.shift_key() || event.ctrl_key() || event.meta_key() {
            gesture.begin_drag(cell);
            return selection.change(|now| now.toggled(cell));
        }
        gesture.begin_tap(cell, &event);
        selection.change(|_| Selection::only(cell));
        // It may have been selected already, with the focus in some field.
        take_focus();
    };
    let drag = move |event: PointerEvent| {
        if gesture.follow(&event, cell) && selection.focus().is_some() {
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
            aria-readonly=move || flag(contents.read().square.given)
            aria-invalid=move || flag(contents.read().is_duplicate())
            aria-selected=move || flag(state.read().selected)
            data-peer=move || flag(state.read().peer)
            data-wrong=move || flag(contents.read().wrong)
            data-doubtful=move || flag(contents.read().doubtful)
            data-value=value
            style:--diagonal=(cell.row() + cell.column()).to_string()
            on:pointerdown=press
            on:pointermove=drag
            // The focus follows the selection, which a click with Ctrl may take off this square.
            on:mousedown=|event: MouseEvent| event.prevent_default()
            on:focus=move |_| {
                if selection.hear_focus() {
                    arrive();
                }
            }
            // Assistive technology clicks with no pointer.
            on:click=move |event: MouseEvent| {
                if event.detail() == 0 {
                    arrive();
                }
            }
        >
            <Colours colours />
            <MarksView class="corner" marks=corner highlight />
            <MarksView class="centre" marks=centre highlight />
            <span
                class="digit"
                class:in-puzzle=move || contents.read().in_puzzle
                class:lit=move || contents.read().square.digit.is_some() && highlight.get().is_some()
            >
                {value}
            </span>
        </div>
    }
}
