//! Web APIs, with no Leptos and no game rules.

#[cfg(feature = "web")]
pub mod clipboard;
#[cfg(feature = "web")]
pub mod clock;
#[cfg(feature = "web")]
pub mod entropy;
#[cfg(feature = "web")]
pub mod files;
#[cfg(feature = "web")]
pub mod location;
#[cfg(feature = "web")]
pub mod storage;

use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, Window};

fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Listens on the window for as long as the page lives.
pub fn listen(event: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    let _ = window().add_event_listener_with_callback(event, handler.unchecked_ref());
}

/// Runs it in a task of its own. Unlike a timer's, that is not held back in a hidden tab.
#[cfg(feature = "web")]
pub fn soon(work: Box<dyn FnOnce()>) {
    let channel = web_sys::MessageChannel::new().unwrap_throw();
    channel
        .port1()
        .set_onmessage(Some(Closure::once_into_js(work).unchecked_ref()));
    let _ = channel.port2().post_message(&JsValue::NULL);
}

/// Scrolls to the top of the page if what the selector finds has gone above the window.
#[cfg(feature = "web")]
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector)
        && element.get_bounding_client_rect().top() < 0.0
    {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
