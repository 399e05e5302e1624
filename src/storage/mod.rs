//! What is kept, which game a puzzle resumes, what a solve counts for, migrations and backups.
//!
//! A [`Store`] works over any [`Database`], a sorted table of texts. The page gives it IndexedDB,
//! and the tests give it [`Memory`]. A tab's [`Saver`] owns the game on the board, and is the one
//! way in which that changes. docs/storage.md lists the keys.

mod backup;
mod category;
mod checkpoint;
mod collections;
mod database;
mod day;
mod games;
mod history;
mod keys;
mod landing;
mod local;
mod recent;
mod result;
mod reviews;
mod saver;
mod scans;
mod shelf;
mod statistics;
mod store;
mod tab;
#[cfg(test)]
mod tests;
mod times;
mod totals;
mod values;
mod version_1;

pub use backup::{Backup, BackupError, BackupFile, MAX_BACKUP_BYTES, Restored};
pub use category::Category;
pub use collections::{KeptCollection, Ratings, easiest_first};
pub use database::{Database, Memory, StoreError};
pub use day::{DailyState, Day, NextStep};
pub use history::Pick;
pub use landing::{Landing, note_visit, noted_landing};
pub use recent::DAYS_KEPT;
pub use result::GameResult;
pub use saver::{Event, Saver};
pub use scans::Scan;
pub use shelf::Shelf;
pub use statistics::Results;
pub use store::{GameId, Loss, Store};
pub use tab::{Opening, Tab};
pub use times::Comparison;
pub use version_1::Version1;
#[cfg(feature = "web")]
pub use {
    collections::CollectionId,
    local::BrowserStorage,
    recent::{GameList, Summary},
    statistics::SolveReport,
    times::{Times, Trend},
    values::{Copies, Kind, Values},
};
