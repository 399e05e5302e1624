//! The browser's database.

use super::database::{Answer, Batch, Database, StoreError};
use crate::browser::database::{Failure, IndexedDb};

impl From<Failure> for StoreError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused => Self::Refused,
            Failure::Newer => Self::Newer,
            Failure::Unexpected => Self::Conflict,
        }
    }
}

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
