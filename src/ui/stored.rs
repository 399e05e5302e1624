//! Signals that are kept in browser storage, and what the player is told when that goes wrong.

use leptos::ev;
use leptos::prelude::*;

use super::events::on_window;
use super::notices::Notices;
use crate::browser::{clock, storage};
use crate::rules::record::{RecordError, Recorded};

const NOT_KEPT: &str = "Browser storage is blocked or full, so your games will not be kept when \
    you close this page. Everything still plays.";
const DAMAGED: &str = "Some stored data is damaged, or from a newer version of Parlour. It could \
    not be opened, and has been kept aside unchanged.";
const NEWER: &str = "A newer version of Parlour has stored games in this browser. This version \
    cannot open them, and leaves them as they are.";
const CLASH: &str = "Two tabs changed the same game at once. This tab's version stands, and the \
    other has been kept aside.";

pub fn check_storage() {
    let notices = expect_context::<Notices>();
    if storage::is_blocked() {
        notices.warn(NOT_KEPT);
    } else if storage::holds_newer_data() {
        notices.warn(NEWER);
    }
}

/// Stores the text, or tells the player that it cannot.
pub fn keep(notices: Notices, name: &str, text: &str) -> bool {
    let kept = storage::set(name, text).is_ok();
    if !kept {
        notices.warn(NOT_KEPT);
    }
    kept
}

/// Moves a value that cannot be read out of the way. Without room for that, it stays where it is.
pub fn set_aside(notices: Notices, name: &str) {
    notices.warn(DAMAGED);
    move_aside(notices, name);
}

fn move_aside(notices: Notices, name: &str) -> bool {
    let aside = format!("aside.{}.{name}", clock::now());
    let moved = storage::get(name).is_none_or(|text| keep(notices, &aside, &text));
    if moved {
        storage::remove(name);
    }
    moved
}

/// A signal that survives a closed tab, and follows what other tabs do to it.
pub fn stored<T>(name: &'static str, fresh: impl FnOnce() -> T) -> RwSignal<T>
where
    T: Recorded + Send + Sync + 'static,
{
    let signal = RwSignal::new(fresh());
    let load = move |text: &str| T::from_record(text).map(|value| signal.set(value)).is_ok();
    bind(
        name,
        Box::new(load),
        Box::new(move || signal.read().to_record()),
    );
    signal
}

/// Hands over what version 1 stored under this name: once, and again whenever it has changed.
pub fn follow_version_1(name: String, take_in: impl Fn(&str) -> Result<(), RecordError> + 'static) {
    let (notices, seen) = (expect_context::<Notices>(), format!("seen.{name}"));
    if let Some(text) =
        storage::get(&name).filter(|text| storage::get(&seen).as_ref() != Some(text))
    {
        if take_in(&text).is_err() {
            notices.warn(DAMAGED);
        }
        // Not before the value that took it in has been stored.
        Effect::new(move || _ = keep(notices, &seen, &text));
    }
}

// Not generic, so that the page holds one copy of it.
fn bind(name: &'static str, load: Box<dyn Fn(&str) -> bool>, save: Box<dyn Fn() -> String>) {
    let notices = expect_context::<Notices>();
    // What this tab last read or wrote. Anything else in storage is not its to overwrite.
    let known = StoredValue::new(None::<String>);
    let refresh = move || {
        let Some(text) = storage::get(name) else {
            return false;
        };
        let loaded = load(&text);
        if loaded {
            known.set_value(Some(text));
        } else {
            set_aside(notices, name);
        }
        loaded
    };
    refresh();
    on_window(ev::storage, move |event| {
        if storage::changed_name(&event).as_deref() == Some(name) && refresh() {
            notices.toast("Brought up to date with another tab.");
        }
    });

    let mut first = true;
    Effect::new(move || {
        let text = save();
        let found = storage::get(name);
        // Merely opening the page writes nothing, which would disturb other tabs.
        if std::mem::take(&mut first) && found.is_some() || found.as_ref() == Some(&text) {
            return;
        }
        if found.is_some() && found != known.get_value() {
            if !move_aside(notices, name) {
                return;
            }
            notices.warn(CLASH);
        }
        if keep(notices, name, &text) {
            known.set_value(Some(text));
        }
    });
}
