//! Waiting until the page has caught up with a change.

use wasm_bindgen::prelude::*;

use super::window;

/// Calls back before the next frame. Leptos's own function would not if the calling view has gone
/// by then, as a dialog has after its last press.
pub fn on_next_frame(callback: impl FnOnce() + 'static) {
    let _ = window().request_animation_frame(Closure::once_into_js(callback).unchecked_ref());
}
