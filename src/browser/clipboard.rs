//! Copying text.

use super::window;

/// Copies the text, and tells whether the browser allowed it.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    // A page served over plain HTTP has no clipboard. Safari allows it only during the press.
    let writing = (!clipboard.is_undefined()).then(|| clipboard.write_text(text));
    async move {
        match writing {
            Some(promise) => promise.await.is_ok(),
            None => false,
        }
    }
}
