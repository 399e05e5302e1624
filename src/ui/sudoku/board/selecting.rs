//! How the pointer and the focus select squares, and how the focus follows the selection.

use leptos::ev::{self, Event, PointerEvent};
use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use super::gesture::Gesture;
use crate::rules::sudoku::Cell;
use crate::ui::events::on_window;
use crate::ui::sudoku::state::{Selection, SelectionState};

/// Takes the events of a whole board, whose squares have no listeners of their own.
#[derive(Clone, Copy)]
pub struct Selecting {
    nodes: StoredValue<[NodeRef<html::Div>; 81]>,
    selection: SelectionState,
    gesture: Gesture,
}

impl Selecting {
    pub fn new(selection: SelectionState, on_tap: impl Fn(Cell) + 'static) -> Self {
        let gesture = Gesture::new();
        let selecting = Self {
            nodes: StoredValue::new(std::array::from_fn(|_| NodeRef::new())),
            selection,
            gesture,
        };
        let focus = Memo::new(move |_| selection.focus());
        Effect::new(move || {
            selection.focus_wanted.track();
            if let Some(cell) = focus.get() {
                selecting.focus(cell);
            }
        });
        // On the window, as a gesture may end anywhere.
        on_window(ev::pointerup, move |event| {
            _ = gesture.end(&event).map(&on_tap)
        });
        on_window(ev::pointercancel, move |_| gesture.cancel());
        selecting
    }

    pub fn node(self, cell: Cell) -> NodeRef<html::Div> {
        self.nodes.read_value()[cell.index()]
    }

    pub fn press(self, event: &PointerEvent) {
        // A second finger makes it a pinch.
        let is_plain = event.button() == 0 && event.is_primary();
        let Some(cell) = self.target(event).filter(|_| is_plain) else {
            self.gesture.cancel();
            return;
        };
        // A touch is captured by its first square, and a drag has to reach the others.
        let _ = event_target::<Element>(event).release_pointer_capture(event.pointer_id());
        if event.shift_key() || event.ctrl_key() || event.meta_key() {
            self.gesture.begin_drag(cell);
            return self.selection.change(|now| now.toggled(cell));
        }
        self.gesture.begin_tap(cell, event);
        self.selection.change(|_| Selection::only(cell));
        // It may have been selected already, with the focus in some field.
        if self.is_on(cell) {
            self.focus(cell);
        }
    }

    pub fn drag(self, event: &PointerEvent) {
        if self.gesture.is_under_way()
            && let Some(cell) = self.target(event)
            && self.gesture.follow(event, cell)
            && untrack(|| self.selection.focus()).is_some()
        {
            self.selection.change(|now| now.with(cell));
        }
    }

    /// Selects the square that has been reached without a pointer.
    pub fn arrive(self, event: &Event) {
        if let Some(cell) = self.target(event).filter(|&cell| !self.is_on(cell)) {
            self.selection.change(|_| Selection::only(cell));
        }
    }

    fn is_on(self, cell: Cell) -> bool {
        untrack(|| self.selection.focus()) == Some(cell)
    }

    fn focus(self, cell: Cell) {
        if let Some(element) = self.node(cell).get_untracked() {
            let _ = element.focus();
        }
    }

    fn target(self, event: &Event) -> Option<Cell> {
        let target = event.target();
        Cell::all().find(|&cell| self.node(cell).get_untracked().map(Into::into) == target)
    }
}
