//! The store as the page has it, and what the player is told when it fails.

use std::any::Any;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;

use super::notices::Notices;
use super::words::t;
use crate::browser::database::{self, Failure, IndexedDb};
use crate::browser::storage::holds_newer_data;
use crate::storage::{Database, Loss, Memory, Store, StoreError};
use crate::words::msg;

thread_local! {
    static WAITING_NOTICE: RefCell<Option<Weak<dyn Any>>> = const { RefCell::new(None) };
}

/// Says that the database is held up, for as long as any transaction keeps what this gives. The
/// notice stands apart from the app, which may itself be waiting to be mounted.
fn show_waiting() -> Rc<dyn Any> {
    WAITING_NOTICE.with_borrow_mut(|shown| {
        shown.as_ref().and_then(Weak::upgrade).unwrap_or_else(|| {
            let body = document().body().expect("the page has a body");
            let notice: Rc<dyn Any> = Rc::new(leptos::mount::mount_to(body, || {
                view! {
                    <div class="notices">
                        <div class="notice" role="alert">
                            <p>{t!(storage_waiting)}</p>
                        </div>
                    </div>
                }
            }));
            *shown = Some(Rc::downgrade(&notice));
            notice
        })
    })
}

/// The store, which is opened before the app is mounted.
pub struct Opened {
    pub store: Store,
    /// Why the store is only in memory, if it is.
    failure: Option<Failure>,
}

impl Opened {
    pub async fn open() -> Self {
        let (database, failure): (Rc<dyn Database>, _) = match IndexedDb::open(show_waiting).await {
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
    asked_to_persist: StoredValue<bool>,
    notices: Notices,
}

impl Storage {
    pub fn new(opened: &Opened, notices: Notices) -> Self {
        if opened.failure == Some(Failure::Newer) || holds_newer_data() {
            notices.warn(msg!(storage_newer));
        } else if !opened.lasts() {
            notices.warn(msg!(storage_not_kept));
        }
        Self {
            store: StoredValue::new_local(opened.store.clone()),
            asked_to_persist: StoredValue::new(false),
            notices,
        }
    }

    pub fn store(self) -> Store {
        self.store.get_value()
    }

    /// The answer or, once the player has been told what went wrong, `None`.
    pub fn report<T>(self, answer: Result<T, StoreError>) -> Option<T> {
        self.report_losses();
        answer.map_err(|error| self.complain(error)).ok()
    }

    /// Tells the player of any damage that the store has met, and could not repair.
    pub fn report_losses(self) {
        for loss in self.store().take_losses() {
            self.notices.warn(match loss {
                Loss::Game => msg!(storage_lost_game),
                Loss::Result => msg!(storage_lost_result),
                Loss::Collection | Loss::Totals => msg!(storage_damaged),
            });
        }
    }

    pub fn complain(self, error: StoreError) {
        self.notices.warn(match error {
            StoreError::Refused | StoreError::Conflict => msg!(storage_not_kept),
            StoreError::Damaged => msg!(storage_damaged),
            StoreError::Newer => msg!(storage_newer),
        });
    }

    /// Notes that there is something to lose.
    pub fn persist(self) {
        if !std::mem::replace(&mut *self.asked_to_persist.write_value(), true) {
            database::ask_to_persist();
        }
    }
}
