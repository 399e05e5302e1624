//! One file with everything that is kept.
//!
//! After its heading come sections, each a `[name]` line and its text. The last line is a check of
//! all before it, so that damage is noticed before anything changes.

mod reader;
mod restore;

use data_encoding::BASE64;

pub use self::reader::{BackupError, BackupFile, MAX_BACKUP_BYTES};
pub use self::restore::{Backup, Restored};
use super::database::StoreError;
use super::games::Label;
use super::keys;
use super::saver::Saver;
use super::shelf::Shelf;
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::Recorded;

const HEADING: &str = "Parlour backup: ";
const VERSION: u32 = 2;
const CHECK: &str = "check: ";
const GAME: &str = "game";
const DELETED_GAME: &str = "deleted game";

/// A backup as it is written.
pub struct BackupText {
    pub text: String,
    /// How many texts were left out, as they are damaged.
    pub left_out: usize,
}

impl BackupText {
    fn add(&mut self, name: &str, text: &str) {
        // Only damage could give a text that does not end its line, or seems to begin a section.
        if text.ends_with('\n') && !text.starts_with('[') && !text.contains("\n[") {
            self.text.extend(["\n[", name, "]\n", text]);
        } else if !text.is_empty() {
            self.left_out += 1;
        }
    }
}

impl Saver {
    /// These small values, and every game, result and collection, those that the database has
    /// refused included.
    pub async fn back_up(
        &self,
        values: &[(String, String)],
        shelf: &Shelf,
    ) -> Result<BackupText, StoreError> {
        self.flush().await;
        let store = &self.store;
        let mut backup = BackupText {
            text: format!("{HEADING}{VERSION}\n"),
            left_out: 0,
        };
        for (name, text) in values {
            backup.add(&format!("{}{name}", keys::VALUES), text);
        }
        backup.add(keys::OPEN, &format!("{}\n", self.id()));
        for (id, summary) in store.summaries().await? {
            let label = Label {
                id,
                played: summary.played,
                order: summary.order,
                deleted: summary.deleted,
            };
            let mut text = label.to_record();
            for (_, part) in store.database.read(&keys::game(id)).await? {
                // A damaged part of the log must not take the board with it.
                text.extend([part.trim_end(), "\n"]);
            }
            backup.add(
                if label.deleted.is_some() {
                    DELETED_GAME
                } else {
                    GAME
                },
                &text,
            );
        }
        for copy in self.unstored().await {
            backup.add(GAME, &copy.to_record());
        }
        for (id, result) in store.read_results(keys::RESULTS).await? {
            backup.add(&keys::result(&result.puzzle, id), &result.to_record());
        }
        for (key, text) in store.database.read(keys::SCANS).await? {
            backup.add(&key, &(BASE64.encode(text.as_bytes()) + "\n"));
        }
        for (key, text) in shelf.contents().await? {
            backup.add(&key, &text);
        }
        for (key, text) in store.database.read(keys::TOTALS).await? {
            backup.add(&key, &text);
        }
        let check = fingerprint(&backup.text);
        backup.text += &format!("{CHECK}{check}\n");
        Ok(backup)
    }
}
