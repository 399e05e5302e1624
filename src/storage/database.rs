//! All that a store needs of a database, and the two that there are: the browser's, and one in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::future::ready;
use std::pin::Pin;

use super::keys;
#[cfg(feature = "web")]
use crate::browser::database::{Failure, IndexedDb};
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::RecordError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Storage is blocked or full.
    Refused,
    /// Another tab got there first.
    Conflict,
    /// What is stored cannot be read. It is left as it is.
    Damaged,
    /// A later release has upgraded the database.
    #[cfg(feature = "web")]
    Newer,
}

impl From<RecordError> for StoreError {
    fn from(_: RecordError) -> Self {
        Self::Damaged
    }
}

pub type Answer<'a, T> = Pin<Box<dyn Future<Output = Result<T, StoreError>> + 'a>>;

/// Changes that are made all together or not at all.
#[derive(Debug, Default)]
pub struct Batch {
    /// A key and what it must hold, or else the batch is a [`StoreError::Conflict`].
    pub expected: Option<(String, Option<String>)>,
    /// The keys that begin with one of these go first.
    pub removed: Vec<String>,
    pub put: Vec<(String, String)>,
}

impl Batch {
    /// Moves a text that cannot be read, so that its key is free and nothing is overwritten.
    pub fn setting_aside(key: &str, text: String) -> Self {
        let aside = format!("{}{key}/{}", keys::ASIDE, fingerprint(&text));
        Self {
            expected: Some((key.to_owned(), Some(text.clone()))),
            removed: vec![key.to_owned()],
            put: vec![(aside, text)],
        }
    }

    pub fn putting(put: impl IntoIterator<Item = (String, String)>) -> Self {
        Self {
            put: put.into_iter().collect(),
            ..Self::default()
        }
    }
}

/// A table of texts, sorted by key.
pub trait Database {
    /// Every key that begins so, in order, with its text.
    fn read<'a>(&'a self, prefix: &'a str) -> Answer<'a, Vec<(String, String)>>;

    fn write(&self, batch: Batch) -> Answer<'_, ()>;
}

/// A database that lasts as long as the page. It stands in where the browser allows no other.
#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, String>>);

impl Database for Memory {
    fn read<'a>(&'a self, prefix: &'a str) -> Answer<'a, Vec<(String, String)>> {
        let table = self.0.borrow();
        let from = table.range(prefix.to_owned()..);
        let found = from.take_while(|(key, _)| key.starts_with(prefix));
        Box::pin(ready(Ok(found
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect())))
    }

    fn write(&self, batch: Batch) -> Answer<'_, ()> {
        let mut table = self.0.borrow_mut();
        if batch
            .expected
            .is_some_and(|(key, text)| table.get(&key) != text.as_ref())
        {
            return Box::pin(ready(Err(StoreError::Conflict)));
        }
        for prefix in &batch.removed {
            table.retain(|key, _| !key.starts_with(prefix));
        }
        table.extend(batch.put);
        Box::pin(ready(Ok(())))
    }
}

#[cfg(feature = "web")]
impl From<Failure> for StoreError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused => Self::Refused,
            Failure::Newer => Self::Newer,
            Failure::Unexpected => Self::Conflict,
        }
    }
}

#[cfg(feature = "web")]
impl Database for IndexedDb {
    fn read<'a>(&'a self, prefix: &'a str) -> Answer<'a, Vec<(String, String)>> {
        Box::pin(async move { Ok(Self::read(self, prefix).await?) })
    }

    fn write(&self, batch: Batch) -> Answer<'_, ()> {
        let Batch {
            expected,
            removed,
            put,
        } = batch;
        Box::pin(async move { Ok(Self::write(self, expected, &removed, &put).await?) })
    }
}
