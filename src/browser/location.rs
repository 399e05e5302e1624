//! The part of the address after `#/`.

use super::window;

pub fn path() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.strip_prefix("#/").unwrap_or_default().to_owned()
}

/// Follows a link within the page, such as `#/sudoku`.
pub fn go(href: &str) {
    let _ = window().location().set_hash(href);
}

/// Changes the path with no event and no new entry in the history.
pub fn replace(path: &str) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        let _ = history.replace_state_with_url(&state, "", Some(&format!("#/{path}")));
    }
}

/// The whole address of a path, for sharing. The page's query is left out: Parlour reads none, and
/// it may hold the tracking code of whoever sent the player here.
pub fn link(path: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    format!("{page}#/{path}")
}
