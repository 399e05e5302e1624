//! The store, and the reads and writes that all of its parts share.

use std::cell::Cell;
use std::rc::Rc;

use super::database::{Batch, Database, StoreError};
use crate::rules::record::Recorded;

/// Drawn at random, so that tabs and devices need not agree on the next.
pub type GameId = u64;

/// A handle, which is cheap to clone.
#[derive(Clone)]
pub struct Store {
    pub(super) database: Rc<dyn Database>,
    /// The highest [`order`](super::Summary::order) that is known.
    pub(super) latest: Rc<Cell<u64>>,
}

impl Store {
    pub fn new(database: Rc<dyn Database>) -> Self {
        Self {
            database,
            latest: Rc::default(),
        }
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

    /// The records under a beginning, each with the id that ends its key. One that cannot be read
    /// is left out, and left alone.
    pub(super) async fn records<T: Recorded>(
        &self,
        beginning: &str,
    ) -> Result<Vec<(u64, T)>, StoreError> {
        let read = |(key, text): (String, String)| {
            let id = key.rsplit('/').next()?.parse().ok()?;
            Some((id, T::from_record(&text).ok()?))
        };
        Ok(self
            .database
            .read(beginning)
            .await?
            .into_iter()
            .filter_map(read)
            .collect())
    }

    pub(super) async fn put(&self, key: String, text: String) -> Result<(), StoreError> {
        self.database.write(Batch::putting([(key, text)])).await
    }
}
