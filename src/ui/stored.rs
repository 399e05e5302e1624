//! Signals of small values that are kept: the settings and the small games.
//!
//! Each is written to local storage, which answers at once, and copied to the database.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::events::on_window;
use super::notices::Notices;
use super::storage::Storage;
use crate::browser::{clock, storage};
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::{RecordError, Recorded};
use crate::storage::{Copies, StoreError};

/// A signal of any recorded type, as text.
trait Value: Send + Sync {
    fn text(&self) -> String;
    fn replace(&self, text: &str) -> Result<(), RecordError>;
    fn merge(&self, text: &str) -> Result<(), RecordError>;
}

impl<T: Recorded + Send + Sync + 'static> Value for RwSignal<T> {
    fn text(&self) -> String {
        self.read().to_record()
    }

    fn replace(&self, text: &str) -> Result<(), RecordError> {
        T::from_record(text).map(|value| self.set(value))
    }

    fn merge(&self, text: &str) -> Result<(), RecordError> {
        T::from_record(text).map(|other| self.write().merge(other))
    }
}

struct Entry {
    name: &'static str,
    value: Box<dyn Value>,
    /// Its text before anything was loaded or changed.
    fresh: String,
}

/// Every stored signal, for the backup.
#[derive(Clone, Copy)]
pub struct StoredValues {
    entries: StoredValue<Vec<StoredValue<Entry>>>,
    copies: StoredValue<Copies>,
    storage: Storage,
    notices: Notices,
}

impl StoredValues {
    pub fn new(copies: Copies) -> Self {
        Self {
            entries: StoredValue::default(),
            copies: StoredValue::new(copies),
            storage: expect_context(),
            notices: expect_context(),
        }
    }

    /// The names and texts of those that are no longer fresh.
    pub fn texts(self) -> Vec<(String, String)> {
        let changed = |entry: &StoredValue<Entry>| {
            let entry = entry.read_value();
            let text = untrack(|| entry.value.text());
            (text != entry.fresh).then(|| (entry.name.to_owned(), text))
        };
        self.entries
            .read_value()
            .iter()
            .filter_map(changed)
            .collect()
    }

    /// Takes in a value from a backup. It takes the place of one that is still fresh.
    pub fn restore(self, name: &str, text: &str) -> Result<(), RecordError> {
        let entries = self.entries.read_value();
        let mut entries = entries.iter().map(ReadValue::read_value);
        match entries.find(|entry| entry.name == name) {
            Some(entry) if untrack(|| entry.value.text()) == entry.fresh => {
                entry.value.replace(text)
            }
            Some(entry) => entry.value.merge(text),
            None => Ok(()),
        }
    }

    fn read(self, name: &str) -> Option<String> {
        self.copies.read_value().latest(name, storage::get(name))
    }

    fn write(self, name: String, text: String) {
        let refused = storage::set(&name, &text).is_err();
        let local = storage::get(&name);
        spawn_local(async move {
            let copied = self
                .storage
                .store()
                .copy_value(&name, &text, local.as_deref())
                .await;
            if refused {
                self.storage.report(copied);
            }
        });
    }

    /// Keeps a text that cannot be read under another name, so that its own is free again.
    fn set_aside(self, name: &str, text: String) {
        self.storage.complain(StoreError::Damaged);
        self.write(format!("aside.{}.{name}", clock::now()), text);
    }

    fn bind(self, name: &'static str, value: Box<dyn Value>) {
        let fresh = untrack(|| value.text());
        let entry = StoredValue::new(Entry { name, value, fresh });
        self.entries.write_value().push(entry);
        let text = move || entry.read_value().value.text();
        // What this tab last saw in local storage, and the text that needs no writing.
        let (seen, kept) = (
            StoredValue::new(storage::get(name)),
            StoredValue::new(untrack(text)),
        );

        let load = move |found: String| {
            let loaded = entry.read_value().value.replace(&found).is_ok();
            kept.set_value(untrack(text));
            if !loaded {
                self.set_aside(name, found);
                self.write(name.to_owned(), kept.get_value());
            }
            seen.set_value(storage::get(name));
            loaded
        };
        self.read(name).map(load);
        on_window(ev::storage, move |event| {
            if storage::changed_name(&event).as_deref() == Some(name)
                && storage::get(name).is_some_and(load)
            {
                self.notices.toast("Brought up to date with another tab.");
            }
        });

        Effect::new(move || {
            if text() == *kept.read_value() {
                return;
            }
            // Another tab has written at the same moment.
            if let Some(other) =
                storage::get(name).filter(|found| Some(found) != seen.read_value().as_ref())
                && entry.read_value().value.merge(&other).is_err()
            {
                self.set_aside(name, other);
            }
            kept.set_value(text());
            self.write(name.to_owned(), kept.get_value());
            seen.set_value(storage::get(name));
        });
    }
}

/// A signal that survives a closed tab, follows other tabs, and goes into the backup. Make it
/// above the route, so that it lasts as long as the page.
pub fn stored<T>(name: &'static str, fresh: impl FnOnce() -> T) -> RwSignal<T>
where
    T: Recorded + Send + Sync + 'static,
{
    let signal = RwSignal::new(fresh());
    expect_context::<StoredValues>().bind(name, Box::new(signal));
    signal
}

/// Hands over what version 1 keeps under this name: once, and again whenever a tab of that version
/// changes it. The value itself is left as it is.
pub fn follow_version_1(name: String, take_in: impl Fn(&str) -> Result<(), RecordError> + 'static) {
    let values: StoredValues = expect_context();
    let (watched, marker) = (name.clone(), format!("migrated.{name}"));
    let check = move || {
        let Some(text) = storage::get(&name) else {
            return;
        };
        let mark = fingerprint(&text).to_string();
        if values.read(&marker).as_ref() != Some(&mark) {
            values
                .storage
                .report(take_in(&text).map_err(StoreError::from));
            values.write(marker.clone(), mark);
        }
    };
    check();
    on_window(ev::storage, move |event| {
        if storage::changed_name(&event).as_ref() == Some(&watched) {
            check();
        }
    });
}
