//! One square: its attributes for the page contract, and what is written in it.

use leptos::html;
use leptos::prelude::*;

use super::cell_state::{CellState, Contents};
use super::colours::Colours;
use super::marks::{Marks, MarksView};
use crate::rules::sudoku::{Cell, Digit};
use crate::ui::widgets::flag;

/// One effect follows all that changes in a few squares at a time. Only what a step of the
/// selection changes in many, `is_peer` and `highlight`, has effects of its own.
#[component]
pub fn SquareView(
    cell: Cell,
    node: NodeRef<html::Div>,
    contents: ReadSignal<Contents>,
    state: ReadSignal<CellState>,
    is_peer: ReadSignal<bool>,
    /// The highlighted digit, if it shows here.
    highlight: ReadSignal<Option<Digit>>,
) -> impl IntoView {
    move || {
        let (contents, state) = (contents.get(), state.get());
        let square = contents.square;
        let writing = match square.digit {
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
            <div
                node_ref=node
                role="gridcell"
                aria-label=contents.name(cell)
                tabindex=if state.tab_stop { "0" } else { "-1" }
                aria-readonly=flag(square.given)
                aria-invalid=flag(contents.is_duplicate())
                aria-selected=flag(state.selected)
                data-peer=move || flag(is_peer.get())
                data-wrong=flag(contents.wrong)
                data-doubtful=flag(contents.doubtful)
                data-value=square.digit.map(|digit| digit.to_string()).unwrap_or_default()
            >
                <Colours colours=square.colours />
                {writing}
            </div>
        }
    }
}
