//! One file with everything that is kept.
//!
//! After its heading come sections, each a `[name]` line and its text. The last line is a check of
//! all before it, so that damage is noticed before anything changes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::database::{Batch, StoreError};
use super::keys;
use super::store::{GameId, Store};
use super::summary::Summary;
use super::transfer::Parcel;
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::Recorded;
use crate::rules::sudoku::game::{Game, GameResult, Records};

const HEADING: &str = "Parlour backup: ";
const VERSION: u32 = 1;
const GAME: &str = "game";
/// These keys are sections of the same name. Restoring adds those that are missing.
const COPIED: [&str; 4] = [keys::COLLECTIONS, keys::PUZZLES, keys::RATINGS, keys::SHOWN];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This backup was made by a newer version of Parlour. Nothing has changed.")]
    Newer,
    #[error("This backup is damaged: it was cut short or altered. Nothing has changed.")]
    Damaged,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Backup {
    sections: Vec<(String, String)>,
}

impl Backup {
    /// Whether a file that begins with these bytes is meant as a backup.
    pub fn is_backup(beginning: &[u8]) -> bool {
        let beginning = beginning
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(beginning);
        beginning.starts_with(HEADING.as_bytes())
    }

    pub fn parse(text: &str) -> Result<Self, BackupError> {
        // An editor or a mail program may have added these.
        let text = text.trim_start_matches('\u{feff}').replace('\r', "");
        let heading = text
            .lines()
            .next()
            .and_then(|line| line.strip_prefix(HEADING));
        match heading.and_then(|version| version.parse::<u32>().ok()) {
            Some(..=VERSION) => {}
            Some(_) => return Err(BackupError::Newer),
            None => return Err(BackupError::Damaged),
        }
        let (body, last) = text.split_at(text.trim_end().rfind('\n').map_or(0, |end| end + 1));
        if last.trim_end() != check(body) {
            return Err(BackupError::Damaged);
        }
        let section = |part: &str| {
            let (name, text) = part.split_once("]\n").ok_or(BackupError::Damaged)?;
            Ok((name.to_owned(), text.to_owned()))
        };
        let sections = body
            .split("\n[")
            .skip(1)
            .map(section)
            .collect::<Result<_, _>>()?;
        Ok(Self { sections })
    }

    pub fn to_text(&self) -> String {
        let mut body = format!("{HEADING}{VERSION}\n");
        for (name, text) in &self.sections {
            // Writing to a string cannot fail.
            let _ = write!(body, "\n[{name}]\n{text}");
        }
        let last = check(&body);
        body + &last + "\n"
    }

    fn named<'a>(&'a self, beginning: &'a str) -> impl Iterator<Item = &'a (String, String)> {
        self.sections
            .iter()
            .filter(move |section| section.0.starts_with(beginning))
    }

    pub fn games(&self) -> usize {
        self.named(GAME).count()
    }

    pub fn collections(&self) -> usize {
        self.named(keys::COLLECTIONS).count()
    }

    /// The settings and the small games, by name.
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.named(keys::VALUES)
            .map(|(name, text)| (&name[keys::VALUES.len()..], text.as_str()))
    }

    /// Adds a game that the database has refused.
    pub fn add(&mut self, parcel: &Parcel) {
        self.sections.push((GAME.to_owned(), parcel.to_record()));
    }

    /// Adds the collections of another store, which holds those that the database has refused.
    pub async fn add_collections(&mut self, store: &Store) -> Result<(), StoreError> {
        for beginning in COPIED {
            let added = store.database.read(beginning).await?;
            let names: BTreeSet<_> = added.iter().map(|section| &section.0).collect();
            self.sections.retain(|section| !names.contains(&section.0));
            self.sections.extend(added.into_iter().filter(is_section));
        }
        Ok(())
    }
}

/// Only damage could give a text that does not end its line, or seems to begin a section.
fn is_section((_, text): &(String, String)) -> bool {
    text.ends_with('\n') && !text.contains("\n[")
}

fn check(body: &str) -> String {
    format!("check: {}", fingerprint(body))
}

impl Store {
    /// Every game, result and collection, with these values and the id of the game on the board.
    pub async fn back_up(
        &self,
        values: Vec<(String, String)>,
        open: GameId,
    ) -> Result<Backup, StoreError> {
        let named = |(name, text)| (format!("{}{name}", keys::VALUES), text);
        let mut sections: Vec<_> = values.into_iter().map(named).collect();
        sections.push((keys::OPEN.to_owned(), format!("{open}\n")));
        for (id, summary) in self.records::<Summary>(keys::SUMMARIES).await? {
            let text = Parcel::label(id, &summary) + &self.game_text(id).await?;
            sections.push((GAME.to_owned(), text));
        }
        for beginning in COPIED.into_iter().chain([keys::RESULTS, keys::TOTALS]) {
            sections.extend(self.database.read(beginning).await?);
        }
        sections.retain(is_section);
        Ok(Backup { sections })
    }

    /// Merges a backup: nothing here is lost, and a second time adds nothing. Gives the id of the
    /// game that was on the board.
    pub async fn restore(&self, backup: &Backup) -> Result<Option<GameId>, StoreError> {
        // Read before the games come in, which know nothing of a reset of the statistics.
        let results = self.merged_results(backup).await?;
        let mut open = backup
            .named(keys::OPEN)
            .find_map(|section| section.1.trim().parse().ok());
        let mut open_was_found = false;
        // What cannot be read was damaged before it was backed up.
        for parcel in backup
            .named(GAME)
            .filter_map(|section| Parcel::from_record(&section.1).ok())
        {
            let id = self
                .import(&parcel, |restored, stored| stored.further(restored))
                .await?;
            if open == Some(parcel.id) {
                (open, open_was_found) = (Some(id), parcel.game != Game::default());
            }
        }
        let mut batch = Batch::putting(results);
        for beginning in COPIED {
            let here: BTreeMap<_, _> = self.database.read(beginning).await?.into_iter().collect();
            let missing = backup
                .named(beginning)
                .filter(|section| !here.contains_key(&section.0));
            batch.put.extend(missing.cloned());
        }
        self.database.write(batch).await?;
        for totals in backup
            .named(keys::TOTALS)
            .filter_map(|section| Records::from_record(&section.1).ok())
        {
            self.merge_totals(totals).await?;
        }
        // A blank board is not stored.
        Ok(open.filter(|_| open_was_found))
    }

    async fn merged_results(&self, backup: &Backup) -> Result<Vec<(String, String)>, StoreError> {
        let here: BTreeMap<_, _> = self
            .database
            .read(keys::RESULTS)
            .await?
            .into_iter()
            .collect();
        let merge = |(key, text): &(String, String)| {
            let restored = GameResult::from_record(text).ok()?;
            let mut result = GameResult::from_record(here.get(key).unwrap_or(text)).ok()?;
            result.merge(restored);
            Some((key.clone(), result.to_record()))
        };
        Ok(backup.named(keys::RESULTS).filter_map(merge).collect())
    }
}
