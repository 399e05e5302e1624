//! Tells a tap on a square from a drag across several, a swipe and a pinch.

use leptos::ev::PointerEvent;
use leptos::prelude::*;

use crate::rules::sudoku::Cell;

/// A tap may slide this far, in pixels: a little over half of the smallest square.
const SLOP: f64 = 15.0;

#[derive(Clone, Copy)]
enum Phase {
    Idle,
    Tap {
        cell: Cell,
        from: (f64, f64),
    },
    /// It was last over this square.
    Drag(Cell),
}

/// What the pointer is doing on one board.
#[derive(Clone, Copy)]
pub struct Gesture(StoredValue<Phase>);

fn place(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

impl Gesture {
    pub fn new() -> Self {
        Self(StoredValue::new(Phase::Idle))
    }

    pub fn begin_tap(self, cell: Cell, event: &PointerEvent) {
        let from = place(event);
        self.0.set_value(Phase::Tap { cell, from });
    }

    pub fn begin_drag(self, cell: Cell) {
        self.0.set_value(Phase::Drag(cell));
    }

    pub fn is_under_way(self) -> bool {
        !matches!(self.0.get_value(), Phase::Idle)
    }

    /// Follows the pointer over a square, and tells whether a drag has just reached that.
    pub fn follow(self, event: &PointerEvent, over: Cell) -> bool {
        let (x, y) = place(event);
        let has_reached = match self.0.get_value() {
            Phase::Idle => false,
            Phase::Tap { from, .. } => (x - from.0).abs().max((y - from.1).abs()) > SLOP,
            Phase::Drag(last) => last != over,
        };
        if has_reached {
            self.begin_drag(over);
        }
        has_reached
    }

    /// Ends the gesture, and gives its square if it was a tap.
    pub fn end(self) -> Option<Cell> {
        match std::mem::replace(&mut *self.0.write_value(), Phase::Idle) {
            Phase::Tap { cell, .. } => Some(cell),
            Phase::Idle | Phase::Drag(_) => None,
        }
    }
}
