//! The store, and the reads and writes that all of its parts share.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::database::{Batch, Database, StoreError};
use crate::rules::record::Recorded;

/// Drawn at random, so that tabs and devices need not agree on the next.
pub type GameId = u64;

/// Something that was found damaged, and could not be rebuilt from anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Game,
    Collection,
    /// What a game, since deleted, added to the statistics.
    Result,
    /// Version 1's counts and best times.
    Totals,
}

/// A handle, which is cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub(super) database: Rc<dyn Database>,
    /// The highest [`order`](super::Summary::order) that is known.
    pub(super) latest: Rc<Cell<u64>>,
    losses: Rc<RefCell<Vec<Loss>>>,
}

impl Store {
    pub fn new(database: Rc<dyn Database>) -> Self {
        Self {
            database,
            latest: Rc::default(),
            losses: Rc::default(),
        }
    }

    /// What has been found lost since this was last asked, for the player to be told.
    pub fn take_losses(&self) -> Vec<Loss> {
        self.losses.take()
    }

    pub(super) fn note_loss(&self, loss: Loss) {
        let mut losses = self.losses.borrow_mut();
        if !losses.contains(&loss) {
            losses.push(loss);
        }
    }

    /// Sets a damaged text aside, and puts what has been rebuilt in its place. If that is refused,
    /// it is rebuilt again the next time.
    pub(super) async fn repair(&self, key: String, damaged: String, rebuilt: Option<String>) {
        let mut batch = Batch::setting_aside(&key, damaged);
        batch.put.extend(rebuilt.map(|text| (key, text)));
        let _ = self.database.write(batch).await;
    }

    /// The order of a game that is played now.
    pub(super) fn next_order(&self, now: u64) -> u64 {
        self.latest
            .set(now.max(self.latest.get().saturating_add(1)));
        self.latest.get()
    }

    pub(super) async fn text(&self, key: &str) -> Result<Option<String>, StoreError> {
        let mut found = self.database.read(key).await?.into_iter();
        Ok(found
            .next()
            .filter(|entry| entry.0 == key)
            .map(|entry| entry.1))
    }

    pub(super) async fn record<T: Recorded>(&self, key: &str) -> Result<Option<T>, StoreError> {
        let text = self.text(key).await?;
        Ok(text.as_deref().map(T::from_record).transpose()?)
    }

    pub(super) async fn put(&self, key: String, text: String) -> Result<(), StoreError> {
        self.database.write(Batch::putting([(key, text)])).await
    }
}
