//! What is kept of Sudoku games, results and collections; migrations; and backups.
//!
//! A [`Store`] works over any [`Database`], a sorted table of texts. The page gives it IndexedDB,
//! and the tests give it [`Memory`]. docs/storage.md lists the keys.

mod backlog;
mod backup;
mod checkpoint;
mod collections;
mod database;
mod games;
#[cfg(feature = "web")]
mod indexed_db;
mod keys;
mod local;
mod memory;
mod results;
mod reviews;
mod scans;
mod store;
mod summary;
#[cfg(test)]
mod tests;
mod totals;
mod transfer;
mod values;
mod version_1;

pub use backlog::{Backlog, Task};
pub use backup::Backup;
pub use checkpoint::{Checkpoint, Reconciled};
pub use collections::{KeptCollection, Ratings};
pub use database::{Database, StoreError};
pub use memory::Memory;
pub use scans::Scan;
pub use store::{GameId, Store};
pub use values::{Kind, Values};
pub use version_1::Version1;
#[cfg(feature = "web")]
pub use {
    collections::CollectionId, local::BrowserStorage, summary::Summary, transfer::Parcel,
    values::Copies,
};
