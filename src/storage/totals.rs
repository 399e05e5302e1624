//! The counts and best times of version 1, which kept no results.

use super::database::{Batch, StoreError};
use super::keys;
use super::store::Store;
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::Recorded;
use crate::rules::sudoku::game::Records;

impl Store {
    /// Damaged totals are read as empty, so that they hold nothing else up.
    pub(super) async fn totals(&self) -> Result<Records, StoreError> {
        match self.record(keys::TOTALS).await {
            Err(StoreError::Damaged) => Ok(Records::default()),
            found => Ok(found?.unwrap_or_default()),
        }
    }

    /// The same, for a caller that will write them again.
    pub(super) async fn totals_to_change(&self) -> Result<Records, StoreError> {
        self.set_damaged_totals_aside().await?;
        self.totals().await
    }

    pub(super) async fn merge_totals(&self, other: Records) -> Result<(), StoreError> {
        let mut totals = self.totals_to_change().await?;
        totals.merge(other);
        self.put(keys::TOTALS.to_owned(), totals.to_record()).await
    }

    /// Tells whether they were damaged. The next migration then takes in version 1's own again.
    pub async fn set_damaged_totals_aside(&self) -> Result<bool, StoreError> {
        let text = self.text(keys::TOTALS).await?;
        let Some(damaged) = text.filter(|text| Records::from_record(text).is_err()) else {
            return Ok(false);
        };
        let key = format!("{}{}/{}", keys::ASIDE, keys::TOTALS, fingerprint(&damaged));
        let mut batch = Batch::putting([(key, damaged)]);
        batch.removed = vec![keys::TOTALS.to_owned(), keys::MIGRATED_TOTALS.to_owned()];
        self.database.write(batch).await.map(|()| true)
    }
}
