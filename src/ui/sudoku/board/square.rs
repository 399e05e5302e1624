//! One square: its attributes for the page contract, and what is written in it.

use leptos::html;
use leptos::prelude::*;

use super::cell_state::{CellState, Contents};
use super::colours::Colours;
use super::marks::{Marks, MarksView};
use crate::rules::sudoku::{Cell, Digit};
use crate::ui::widgets::flag;

#[component]
pub fn SquareView(
    cell: Cell,
    node: NodeRef<html::Div>,
    contents: ReadSignal<Contents>,
    state: ReadSignal<CellState>,
    /// Apart from the state, as a step of the selection changes it in many squares.
    is_peer: ReadSignal<bool>,
    /// The highlighted digit, if it shows here.
    highlight: ReadSignal<Option<Digit>>,
) -> impl IntoView {
    let value = move || {
        let digit = contents.read().square.digit;
        digit.map(|digit| digit.to_string()).unwrap_or_default()
    };
    view! {
        <div
            node_ref=node
            role="gridcell"
            aria-label=move || contents.read().name(cell)
            tabindex=move || if state.read().tab_stop { "0" } else { "-1" }
            aria-readonly=move || flag(contents.read().square.given)
            aria-invalid=move || flag(contents.read().is_duplicate())
            aria-selected=move || flag(state.read().selected)
            data-peer=move || flag(is_peer.get())
            data-wrong=move || flag(contents.read().wrong)
            data-doubtful=move || flag(contents.read().doubtful)
            data-value=value
        >
            {move || view! { <Writing contents=contents.get() highlight /> }}
        </div>
    }
}

/// A square's colours, and its digit or else its marks. An empty square has no element inside.
#[component]
fn Writing(contents: Contents, highlight: ReadSignal<Option<Digit>>) -> impl IntoView {
    let square = contents.square;
    let text = match square.digit {
        Some(digit) => view! {
            <span
                class="digit"
                class:in-puzzle=contents.in_puzzle
                class:lit=move || highlight.get().is_some()
            >
                {digit.get()}
            </span>
        }
        .into_any(),
        None => view! {
            <MarksView class="corner" marks=Marks::corner(&square) highlight />
            <MarksView
                class="centre"
                marks=Marks::centre(&square, contents.marks_in_place)
                highlight
            />
        }
        .into_any(),
    };
    view! {
        <Colours colours=square.colours />
        {text}
    }
}
