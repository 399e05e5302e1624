//! Events that belong to no one element.

use leptos::ev::{self, EventDescriptor};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::browser::frame::on_next_frame;
use crate::browser::scroll::scroll_into_view;

/// Things that take keys and pasted text for themselves.
pub const TAKES_TEXT: &str = "dialog, select, textarea, input:not([type=file], [type=checkbox])";

/// Listens on the window for as long as the calling component lives.
pub fn on_window<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// The event's target, or the nearest element around it, that the selector matches.
pub fn closest(event: &ev::Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

pub fn is_within(event: &ev::Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// For a press on a `<summary>`: scrolls to what it unfolds.
pub fn show_unfolded(press: ev::MouseEvent) {
    if let Some(details) = closest(&press, "details:not([open])") {
        on_next_frame(move || scroll_into_view(&details));
    }
}
