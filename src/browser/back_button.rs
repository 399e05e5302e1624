//! Lets the browser's Back close a dialog or a menu, instead of leaving the page.
//!
//! Opening one adds a spare entry to the history, at the same address. Closing it in any other way
//! leaves that entry there, as going back from a script would race with whatever the player does
//! next. The next dialog uses it again, and a Back that has nothing to close goes on past it.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::History;

use super::window;

/// The states of the spare entry, and of the one before it.
const SPARE: &str = "spare";
const BEFORE_SPARE: &str = "before-spare";

type Close = Box<dyn FnOnce()>;

thread_local! {
    /// What is open, the topmost last.
    static OPEN: RefCell<Vec<(Overlay, Close)>> = const { RefCell::new(Vec::new()) };
    static OPENED_SO_FAR: Cell<u32> = const { Cell::new(0) };
    static IS_ON_SPARE: Cell<bool> = const { Cell::new(false) };
}

/// Something that is open over the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Overlay(u32);

impl Overlay {
    /// Back will call `close`, until [`Overlay::closed`] is called.
    pub fn opened(close: impl FnOnce() + 'static) -> Self {
        let overlay = Self(OPENED_SO_FAR.replace(OPENED_SO_FAR.get() + 1));
        OPEN.with_borrow_mut(|open| open.push((overlay, Box::new(close))));
        add_spare_entry();
        overlay
    }

    pub fn closed(self) {
        OPEN.with_borrow_mut(|open| open.retain(|(overlay, _)| *overlay != self));
    }
}

/// Begins to follow the history. `restore_address` is called on leaving a spare entry, as the entry
/// before it may still hold a link that has since been opened and taken out of the address.
pub fn listen(restore_address: impl Fn() + 'static) {
    IS_ON_SPARE.set(is_on(SPARE));
    let on_move = Closure::<dyn Fn()>::new(move || {
        if IS_ON_SPARE.replace(is_on(SPARE)) && is_on(BEFORE_SPARE) {
            restore_address();
            close_topmost_or_go_on();
        }
    });
    let on_move = on_move.into_js_value();
    let _ = window().add_event_listener_with_callback("popstate", on_move.unchecked_ref());
}

fn close_topmost_or_go_on() {
    match OPEN.with_borrow_mut(Vec::pop) {
        Some((_, close)) => close(),
        None => _ = history().back(),
    }
    if OPEN.with_borrow(|open| !open.is_empty()) {
        add_spare_entry();
    }
}

fn add_spare_entry() {
    if !is_on(SPARE) {
        let _ = history().replace_state(&BEFORE_SPARE.into(), "");
        IS_ON_SPARE.set(history().push_state(&SPARE.into(), "").is_ok());
    }
}

fn is_on(entry: &str) -> bool {
    history().state().is_ok_and(|state| state == entry)
}

fn history() -> History {
    window().history().unwrap_throw()
}
