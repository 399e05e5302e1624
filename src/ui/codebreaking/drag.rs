//! Dragging a peg: from a key to a place, from one place to another, or off the row.

use leptos::ev::{self, PointerEvent};
use leptos::prelude::*;

use super::pegs::Peg;
use super::state::Entry;
use crate::rules::codebreaking::Symbol;
use crate::ui::events::on_window;

/// A press that moves less than this many pixels is a tap.
const SLOP: f64 = 10.0;

type Point = (f64, f64);

#[derive(Clone, Copy)]
struct Grip {
    symbol: Symbol,
    /// The place that it was taken from, unless it was a key.
    from: Option<usize>,
    start: Point,
}

#[derive(Clone, Copy)]
pub struct Drag {
    grip: RwSignal<Option<Grip>>,
    /// Where the peg is, once it has been moved.
    at: RwSignal<Option<Point>>,
}

impl Drag {
    pub fn new(entry: Entry) -> Self {
        let drag = Self {
            grip: RwSignal::default(),
            at: RwSignal::default(),
        };
        on_window(ev::pointermove, move |event| drag.follow(point(&event)));
        on_window(ev::pointerup, move |_| drag.drop_into(entry));
        on_window(ev::pointercancel, move |_| drag.end());
        drag
    }

    pub fn begin(self, press: &PointerEvent, symbol: Symbol, from: Option<usize>) {
        if press.is_primary() && press.button() == 0 {
            let start = point(press);
            self.grip.set(Some(Grip {
                symbol,
                from,
                start,
            }));
        }
    }

    fn follow(self, (x, y): Point) {
        let has_left = |Grip { start, .. }| (x - start.0).abs().max((y - start.1).abs()) > SLOP;
        if self.at.get().is_some() || self.grip.get().is_some_and(has_left) {
            self.at.set(Some((x, y)));
        }
    }

    fn drop_into(self, entry: Entry) {
        if let (Some(grip), Some((x, y))) = (self.grip.get(), self.at.get()) {
            let under = document().element_from_point(x as f32, y as f32);
            let slot = under.and_then(|under| under.closest("[data-place]").ok()?);
            let to = slot.and_then(|slot| slot.get_attribute("data-place")?.parse().ok());
            match (grip.from, to) {
                (None, None) => {}
                (None, to) => entry.edit(|draft| draft.put(grip.symbol, to)),
                (Some(from), Some(to)) => entry.edit(|draft| draft.swap(from, to)),
                (from, None) => entry.edit(|draft| draft.erase(from)),
            }
        }
        self.end();
    }

    fn end(self) {
        self.grip.set(None);
        self.at.set(None);
    }
}

fn point(event: &PointerEvent) -> Point {
    (f64::from(event.client_x()), f64::from(event.client_y()))
}

#[component]
pub fn DraggedPeg(drag: Drag) -> impl IntoView {
    move || {
        let (Grip { symbol, .. }, (x, y)) = (drag.grip.get()?, drag.at.get()?);
        Some(view! {
            <div
                class="dragged"
                aria-hidden="true"
                style:translate=format!("{}px {}px", x as i32, y as i32)
            >
                <Peg symbol />
            </div>
        })
    }
}
