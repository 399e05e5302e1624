//! The collections, whether or not the database could take them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::collections::{CollectionId, KeptCollection};
use super::database::{Memory, StoreError};
use super::keys;
use super::store::Store;
use crate::rules::record::Recorded;
use crate::rules::sudoku::snapshot::Listing;

/// Every collection: those in the database, and those that it has refused, which are held for as
/// long as the page lasts.
#[derive(Clone)]
pub struct Shelf {
    store: Store,
    refused: Store,
}

impl Shelf {
    pub fn new(store: Store) -> Self {
        let refused = Store::new(Rc::new(Memory::default()));
        Self { store, refused }
    }

    /// The store that has this collection.
    pub async fn holder(&self, id: CollectionId) -> Store {
        match self.refused.collection(id).await {
            Ok(Some(_)) => self.refused.clone(),
            _ => self.store.clone(),
        }
    }

    /// The refused ones first.
    pub async fn all(&self) -> Result<Vec<KeptCollection>, StoreError> {
        let mut all = self.refused.collections().await?;
        for kept in self.store.collections().await? {
            if all.iter().all(|other| other.id != kept.id) {
                all.push(kept);
            }
        }
        Ok(all)
    }

    /// After an error, the collection is held all the same.
    pub async fn add(&self, kept: &KeptCollection, listing: &Listing) -> Result<(), StoreError> {
        let stored = self.store.keep_collection(kept, listing).await;
        match stored {
            Ok(()) => self.refused.remove_collection(kept.id).await,
            Err(_) => self
                .refused
                .keep_collection(kept, listing)
                .await
                .and(stored),
        }
    }

    /// Removes a collection, and gives what would bring it back.
    pub async fn remove(&self, kept: &KeptCollection) -> Result<Listing, StoreError> {
        let listing = self.holder(kept.id).await.listing(kept).await?;
        self.store.remove_collection(kept.id).await?;
        self.refused.remove_collection(kept.id).await?;
        Ok(listing)
    }

    /// The collection that is listed beside the board.
    pub async fn shown(&self) -> Result<Option<KeptCollection>, StoreError> {
        match self.refused.shown_collection().await? {
            None => self.store.shown_collection().await,
            refused => Ok(refused),
        }
    }

    pub async fn show(&self, id: Option<CollectionId>) -> Result<(), StoreError> {
        self.refused.show_collection(id).await?;
        self.store.show_collection(id).await
    }

    /// Every key with its text, for a backup.
    pub(super) async fn contents(&self) -> Result<BTreeMap<String, String>, StoreError> {
        let mut contents = BTreeMap::new();
        for store in [&self.store, &self.refused] {
            for kept in store.collections().await? {
                contents.insert(keys::with_id(keys::COLLECTIONS, kept.id), kept.to_record());
            }
            for prefix in [keys::PUZZLES, keys::RATINGS, keys::SHOWN] {
                contents.extend(store.database.read(prefix).await?);
            }
        }
        Ok(contents)
    }
}
