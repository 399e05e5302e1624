//! Copying text.

use wasm_bindgen::prelude::*;

use super::window;

/// Copies the text, and tells `done` whether the browser allowed it.
pub fn copy(text: &str, done: Box<dyn Fn(bool)>) {
    let clipboard = window().navigator().clipboard();
    // A page served over plain HTTP has no clipboard.
    if clipboard.is_undefined() {
        return done(false);
    }
    // The promise gives nothing when it is kept, and an error when it is broken.
    let settle = Closure::new(move |outcome: JsValue| done(outcome.is_undefined()));
    let _ = clipboard.write_text(text).then2(&settle, &settle);
    settle.forget();
}
