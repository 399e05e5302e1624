//! The store as the page has it, and what the player is told when it fails.

use std::rc::Rc;

use leptos::prelude::*;

use super::notices::Notices;
use crate::browser::database::{self, Failure, IndexedDb};
use crate::browser::storage::holds_newer_data;
use crate::storage::{Database, Memory, Store, StoreError};

const NOT_KEPT: &str = "Browser storage is blocked or full, so what you play now may not be kept \
    when you close this page. Everything still plays, and Settings can download a backup.";
const DAMAGED: &str = "Some stored data is damaged, or from a newer version of Parlour. It could \
    not be opened, and has been kept aside unchanged.";
const NEWER: &str = "A newer version of Parlour has stored games in this browser. This version \
    cannot open them, and leaves them as they are.";

/// The store, which is opened before the app is mounted.
pub struct Opened {
    pub store: Store,
    /// Why the store is only in memory, if it is.
    failure: Option<Failure>,
}

impl Opened {
    pub async fn open() -> Self {
        let (database, failure): (Rc<dyn Database>, _) = match IndexedDb::open().await {
            Ok(database) => (Rc::new(database), None),
            Err(failure) => (Rc::new(Memory::default()), Some(failure)),
        };
        let store = Store::new(database);
        Self { store, failure }
    }

    /// Whether what is stored outlives the page.
    pub fn lasts(&self) -> bool {
        self.failure.is_none()
    }
}

#[derive(Clone, Copy)]
pub struct Storage {
    store: StoredValue<Store, LocalStorage>,
    /// Whether what is stored outlives the page.
    pub lasts: bool,
    asked_to_persist: StoredValue<bool>,
    notices: Notices,
}

impl Storage {
    pub fn new(opened: &Opened, notices: Notices) -> Self {
        if opened.failure == Some(Failure::Newer) || holds_newer_data() {
            notices.warn(NEWER);
        } else if !opened.lasts() {
            notices.warn(NOT_KEPT);
        }
        Self {
            store: StoredValue::new_local(opened.store.clone()),
            lasts: opened.lasts(),
            asked_to_persist: StoredValue::new(false),
            notices,
        }
    }

    pub fn store(self) -> Store {
        self.store.get_value()
    }

    /// The answer or, once the player has been told what went wrong, `None`.
    pub fn report<T>(self, answer: Result<T, StoreError>) -> Option<T> {
        answer.map_err(|error| self.complain(error)).ok()
    }

    pub fn complain(self, error: StoreError) {
        self.notices.warn(match error {
            StoreError::Refused | StoreError::Conflict => NOT_KEPT,
            StoreError::Damaged => DAMAGED,
            StoreError::Newer => NEWER,
        });
    }

    /// Notes that there is something to lose.
    pub fn persist(self) {
        if !std::mem::replace(&mut *self.asked_to_persist.write_value(), true) {
            database::ask_to_persist();
        }
    }
}
