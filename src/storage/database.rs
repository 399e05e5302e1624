//! All that a store needs of a database.

use std::pin::Pin;

use super::keys;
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
