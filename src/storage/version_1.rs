//! Taking in what version 1 of the storage keeps in local storage. Its keys are only ever read, as
//! a tab of that version may still be using them.

use std::collections::BTreeMap;

use super::collections::KeptCollection;
use super::database::StoreError;
use super::games::{Label, StoredGame};
use super::keys;
use super::store::{GameId, Store};
use super::totals::Totals;
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::Recorded;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Head};
use crate::rules::sudoku::snapshot::Listing;

const CURRENT: &str = "sudoku.current";
const HEADS: &str = "sudoku.game.";
const PARTS: &str = "sudoku.part.";
const RECORDS: &str = "sudoku.records";

/// The values of version 1, by their names.
#[derive(Default)]
pub struct Version1(pub BTreeMap<String, String>);

impl Version1 {
    /// The name, in a tab's own storage, of the collection that it listed.
    pub const COLLECTION: &str = "sudoku.collection";

    /// Whether a value of this name is one to take in.
    pub fn includes(name: &str) -> bool {
        name.starts_with(HEADS) || name.starts_with(PARTS) || name == CURRENT || name == RECORDS
    }

    fn part(&self, id: GameId, part: &dyn std::fmt::Display) -> Option<String> {
        self.0.get(&format!("{PARTS}{id}.{part}")).cloned()
    }

    /// The id of the game whose head has this name.
    fn id(name: &str) -> Option<GameId> {
        name.strip_prefix(HEADS)?.parse().ok()
    }

    /// A game, and whether its history could be read as well.
    fn game(&self, id: GameId, head: &str) -> Option<(StoredGame, bool)> {
        let mut head = Head::parse(head).ok()?;
        let time = self.part(id, &"time").and_then(|time| time.parse().ok());
        head.now.time = time.unwrap_or(head.now.time);
        let game = head.game(&|number| self.part(id, &number));
        let is_whole = game.is_some();
        let game = game.unwrap_or_else(|| head.game_without_history());
        let played = u64::from(head.played) * 1000;
        let label = Label {
            id,
            played,
            order: played,
            deleted: None,
        };
        Some((StoredGame { label, game }, is_whole))
    }
}

/// Version 1 rewrites its history after an undo, so its copy stands unless this version has played
/// on, which gives moves with times.
fn unite(old: &Game, stored: &Game) -> Option<Game> {
    if stored.log().iter().all(|made| made.time.is_none()) {
        let mut game = old.clone();
        game.advance_clock(stored.time());
        Some(game)
    } else {
        stored.further(old)
    }
}

impl Store {
    /// Whether there is anything to [migrate](Self::migrate). This needs none of the code for it.
    pub async fn needs_migration(&self, old: &Version1) -> Result<bool, StoreError> {
        Ok(!self.unmigrated(old).await?.is_empty())
    }

    /// The values that are new or have changed since they were taken in, each with its fingerprint.
    async fn unmigrated<'a>(
        &self,
        old: &'a Version1,
    ) -> Result<Vec<(&'a str, &'a str, String)>, StoreError> {
        let mut due = Vec::new();
        if old.0.is_empty() {
            return Ok(due);
        }
        self.set_damaged_totals_aside().await?;
        let migrated = self.database.read(keys::MIGRATED).await?;
        for (name, text) in old.0.iter().filter(|(name, _)| !name.starts_with(PARTS)) {
            let time = Version1::id(name).and_then(|id| old.part(id, &"time"));
            let mark = fingerprint(&format!("{text}{}", time.unwrap_or_default())).to_string();
            let is_taken = |(key, seen): &(String, String)| {
                key[keys::MIGRATED.len()..] == **name && *seen == mark
            };
            if !migrated.iter().any(is_taken) {
                due.push((name.as_str(), text.as_str(), mark));
            }
        }
        Ok(due)
    }

    /// Takes in whatever is new or has changed since the last time, and adds the boards of those
    /// games to `boards`. If some of it is damaged, the rest is taken in before the error is given.
    pub async fn migrate(&self, old: &Version1, boards: &mut Vec<Board>) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        for (name, text, mark) in self.unmigrated(old).await? {
            let taken = match (name, Version1::id(name)) {
                (_, Some(id)) => self.migrate_game(old.game(id, text), boards).await,
                (RECORDS, _) => self.migrate_totals(text).await,
                (Version1::COLLECTION, _) => self.migrate_collection(text).await,
                (CURRENT, _) => self.migrate_current(text).await,
                _ => Err(StoreError::Damaged),
            };
            match taken {
                Err(StoreError::Damaged) => outcome = taken,
                _ => taken?,
            }
            self.put(format!("{}{name}", keys::MIGRATED), mark).await?;
        }
        outcome
    }

    async fn migrate_game(
        &self,
        read: Option<(StoredGame, bool)>,
        boards: &mut Vec<Board>,
    ) -> Result<(), StoreError> {
        let (copy, is_whole) = read.ok_or(StoreError::Damaged)?;
        self.import(&copy, unite).await?;
        boards.push(copy.game.board().clone());
        is_whole.then_some(()).ok_or(StoreError::Damaged)
    }

    async fn migrate_totals(&self, text: &str) -> Result<(), StoreError> {
        self.merge_totals(Totals::from_record(text)?).await
    }

    async fn migrate_current(&self, id: &str) -> Result<(), StoreError> {
        self.set_open(id.parse().or(Err(StoreError::Damaged))?)
            .await
    }

    /// A title and pages, parted by form feeds. It is empty if the tab listed nothing.
    async fn migrate_collection(&self, text: &str) -> Result<(), StoreError> {
        let Some((title, pages)) = text.split_once('\u{c}') else {
            return Ok(());
        };
        let listing = Listing {
            title: title.to_owned(),
            pages: pages.split('\u{c}').map(str::to_owned).collect(),
        };
        let kept = KeptCollection::of(&listing, 0);
        self.keep_collection(&kept, &listing).await?;
        self.show_collection(Some(kept.id)).await
    }
}
