//! The 81 squares.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use super::actions::{Action, ActionButton};
use super::drawing::Drawing;
use super::ink;
use super::look::Look;
use super::selection::Selection;
use super::settings::Setting;
use super::state::use_state;
use crate::rules::sudoku::{Cell, House, Status};
use crate::ui::effect::effect;
use crate::ui::widgets::flag;

#[component]
pub fn BoardView() -> impl IntoView {
    let state = use_state();
    let node = NodeRef::<html::Div>::new();

    // One effect hands out the looks, so a move wakes only the squares that it changes.
    let looks: Vec<_> = untrack(|| Look::all(state))
        .into_iter()
        .map(RwSignal::new)
        .collect();
    let row = |row| {
        let square = |cell: Cell| view! { <SquareView cell look=looks[cell.index()] /> };
        view! { <div role="row">{House::row(row).cells().iter().map(square).collect_view()}</div> }
    };
    let rows = (0..9).map(row).collect_view();
    effect(move || {
        for (signal, look) in looks.iter().zip(Look::all(state)) {
            if *signal.read_untracked() != look {
                signal.set(look);
            }
        }
    });

    effect(move || {
        if let Some(cell) = state.selection.get().focus()
            && let Some(board) = node.get_untracked()
            && let Some(row) = board.children().item(cell.row() as u32)
            && let Some(square) = row.children().item(cell.column() as u32)
        {
            let _ = square.unchecked_into::<HtmlElement>().focus();
        }
    });

    let class = move || {
        let selected = || state.digits.read()[state.selection.get().focus()?];
        let digit = state.armed.get().or_else(selected);
        match digit.filter(|_| state.setting(Setting::HighlightDigit)) {
            Some(digit) => format!("board highlight-{digit}"),
            None => "board".into(),
        }
    };
    view! {
        <div class="stage">
            <div
                node_ref=node
                class=class
                role="grid"
                aria-label="Sudoku board"
                aria-multiselectable="true"
                data-locked=move || flag(state.locked.get())
                data-solved=move || flag(state.status.get() == Status::Solved)
                data-in-place=move || flag(state.setting(Setting::MarksInPlace))
                inert=move || state.timer.paused.get()
            >
                {rows}
            </div>
            <Drawing />
            <div class="pause" hidden=move || !state.timer.paused.get()>
                <p>"The clock is stopped."</p>
                <ActionButton action=Action::Resume class="primary" />
            </div>
        </div>
    }
}

#[component]
fn SquareView(cell: Cell, look: RwSignal<Look>) -> impl IntoView {
    let state = use_state();
    let square = Memo::new(move |_| look.read().square);
    let node = NodeRef::<html::Div>::new();
    let mut shown = None;
    effect(move || {
        if let Some(element) = node.get() {
            ink::write(&element, shown.replace(square.get()), square.get());
        }
    });
    let value = move || {
        square
            .get()
            .digit
            .map(|digit| digit.to_string())
            .unwrap_or_default()
    };
    let name = move || {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        format!("Row {row}, column {column}, {}", look.read().contents())
    };

    let press = move |event: PointerEvent| {
        if event.button() != 0 {
            return;
        }
        // A touch is captured by its first square, and a drag has to reach the others.
        let _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        if event.shift_key() || event.ctrl_key() || event.meta_key() {
            state.select(&|selection| selection.toggled(cell));
        } else {
            state.select(&|_| Selection::only(cell));
            state.stamp(cell);
            // It may have been selected already, with the focus in some field.
            if let Some(element) = node.get().filter(|_| state.is_open()) {
                let _ = element.focus();
            }
        }
    };
    let drag = move |event: PointerEvent| {
        if event.buttons() == 1 && state.selection.get().focus().is_some() {
            state.select(&|selection| selection.with(cell));
        }
    };
    let arrive = move || {
        state.select(&|now| {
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
            tabindex=move || if look.read().tab_stop { "0" } else { "-1" }
            aria-readonly=move || flag(square.get().given)
            aria-invalid=move || flag(look.read().is_duplicate())
            aria-selected=move || flag(look.read().selected)
            data-peer=move || flag(look.read().peer)
            data-wrong=move || flag(look.read().wrong)
            data-value=value
            on:pointerdown=press
            on:pointerenter=drag
            // The focus follows the selection, which a click with Ctrl may take off this square.
            on:mousedown=|event: MouseEvent| event.prevent_default()
            on:focus=move |_| arrive()
            // Assistive technology clicks with no pointer.
            on:click=move |event: MouseEvent| if event.detail() == 0 { arrive() }
        />
    }
}
