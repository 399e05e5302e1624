//! The second half of a double tap must not land on a control that the first half put there.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::events::closest;

const CONTROLS: &str = "button, a, label, input, select, summary, [role=gridcell], dialog, main";
const QUICK_MS: f64 = 400.0;
/// How far a finger, and a mouse, may stray between the two halves, in pixels.
const TOUCH_SLOP: f64 = 24.0;
const MOUSE_SLOP: f64 = 6.0;

struct Press {
    control: Element,
    label: Option<String>,
    at: (f64, f64),
    time: f64,
}

impl Press {
    fn new(event: &PointerEvent) -> Option<Self> {
        let control = closest(event, CONTROLS)?;
        Some(Self {
            label: control.text_content(),
            control,
            at: (f64::from(event.client_x()), f64::from(event.client_y())),
            time: event.time_stamp(),
        })
    }

    fn falls_through(&self, first: &Self, slop: f64) -> bool {
        let (x, y) = first.at;
        let is_same_spot = (self.at.0 - x).abs().max((self.at.1 - y).abs()) <= slop;
        let is_another = self.control != first.control && self.label != first.label;
        // A neighbour that was there all along does not lie under the first press.
        let has_taken_its_place = || {
            let under = document().element_from_point(x as f32, y as f32);
            under
                .and_then(|under| under.closest(CONTROLS).ok()?)
                .as_ref()
                == Some(&self.control)
        };
        self.time - first.time < QUICK_MS && is_same_spot && is_another && has_taken_its_place()
    }
}

/// Sees every press before its control does.
#[derive(Clone, Copy)]
pub struct DoublePress {
    last: StoredValue<Option<Press>, LocalStorage>,
    is_ignoring: StoredValue<bool>,
}

impl DoublePress {
    pub fn new() -> Self {
        Self {
            last: StoredValue::new_local(None),
            is_ignoring: StoredValue::new(false),
        }
    }

    pub fn begin(self, event: &PointerEvent) {
        let slop = if event.pointer_type() == "mouse" {
            MOUSE_SLOP
        } else {
            TOUCH_SLOP
        };
        let press = Press::new(event);
        let falls_through = match (&press, &*self.last.read_value()) {
            (Some(press), Some(first)) => press.falls_through(first, slop),
            _ => false,
        };
        self.is_ignoring.set_value(falls_through);
        if falls_through {
            event.stop_propagation();
        } else {
            self.last.set_value(press);
        }
    }

    /// Drops the later events of a press that is ignored. A click by keyboard has no count.
    pub fn filter(self, event: &MouseEvent) {
        if self.is_ignoring.get_value() && event.detail() > 0 {
            event.stop_propagation();
            event.prevent_default();
        }
    }
}
