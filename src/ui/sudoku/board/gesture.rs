//! Tells a tap on a square from a drag across several, a swipe and a pinch.

use leptos::ev::PointerEvent;
use leptos::prelude::*;

use crate::rules::sudoku::Cell;

/// A tap may slide this far, in pixels: a little over half of the smallest square.
const SLOP: f64 = 15.0;

#[derive(Clone, Copy)]
enum Motion {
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
pub struct Gesture(StoredValue<Motion>);

fn place(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

fn has_strayed(from: (f64, f64), event: &PointerEvent) -> bool {
    let (x, y) = place(event);
    (x - from.0).abs().max((y - from.1).abs()) > SLOP
}

impl Gesture {
    pub fn new() -> Self {
        Self(StoredValue::new(Motion::Idle))
    }

    pub fn begin_tap(self, cell: Cell, event: &PointerEvent) {
        let from = place(event);
        self.0.set_value(Motion::Tap { cell, from });
    }

    pub fn begin_drag(self, cell: Cell) {
        self.0.set_value(Motion::Drag(cell));
    }

    pub fn is_under_way(self) -> bool {
        !matches!(self.0.get_value(), Motion::Idle)
    }

    /// Follows the pointer over a square, and tells whether a drag has just reached that.
    pub fn follow(self, event: &PointerEvent, over: Cell) -> bool {
        let has_reached = match self.0.get_value() {
            Motion::Idle => false,
            Motion::Tap { from, .. } => has_strayed(from, event),
            Motion::Drag(last) => last != over,
        };
        if has_reached {
            self.begin_drag(over);
        }
        has_reached
    }

    pub fn cancel(self) {
        self.0.set_value(Motion::Idle);
    }

    /// Ends the gesture, and gives its square if it was a tap. A swipe that leaves the board passes
    /// over no other square, so only its end tells.
    pub fn end(self, event: &PointerEvent) -> Option<Cell> {
        match std::mem::replace(&mut *self.0.write_value(), Motion::Idle) {
            Motion::Tap { cell, from } if !has_strayed(from, event) => Some(cell),
            _ => None,
        }
    }
}
