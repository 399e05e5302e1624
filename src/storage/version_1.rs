//! Taking in what version 1 of the storage keeps in local storage. Its keys are only ever read, as
//! a tab of that version may still be using them.

use std::collections::BTreeMap;

use super::collections::KeptCollection;
use super::database::StoreError;
use super::keys;
use super::store::{GameId, Store};
use super::transfer::Parcel;
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::Recorded;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Head, Records};
use crate::rules::sudoku::snapshot::Listing;

const CURRENT: &str = "sudoku.current";
const HEADS: &str = "sudoku.game.";
const PARTS: &str = "sudoku.part.";
const RECORDS: &str = "sudoku.records";

/// The values of version 1, by their names.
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

    /// A game, and whether its history could be read as well.
    fn game(&self, id: GameId, head: &str) -> Option<(Parcel, bool)> {
        let mut head = Head::parse(head).ok()?;
        let time = self.part(id, &"time").and_then(|time| time.parse().ok());
        head.now.time = time.unwrap_or(head.now.time);
        let game = head.game(&|number| self.part(id, &number));
        let is_whole = game.is_some();
        let game = game.unwrap_or_else(|| head.game_without_history());
        let played = u64::from(head.played) * 1000;
        Some((
            Parcel {
                id,
                played,
                order: played,
                game,
            },
            is_whole,
        ))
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
    /// Takes in whatever is new or has changed since the last time, and adds the boards of those
    /// games to `boards`. If some of it is damaged, the rest is taken in before the error is given.
    pub async fn migrate(&self, old: &Version1, boards: &mut Vec<Board>) -> Result<(), StoreError> {
        if old.0.is_empty() {
            return Ok(());
        }
        let mut outcome = Ok(());
        if self.set_damaged_totals_aside().await? {
            outcome = Err(StoreError::Damaged);
        }
        let migrated: BTreeMap<_, _> = self
            .database
            .read(keys::MIGRATED)
            .await?
            .into_iter()
            .collect();
        for (name, text) in old.0.iter().filter(|(name, _)| !name.starts_with(PARTS)) {
            let id = name.strip_prefix(HEADS).and_then(|id| id.parse().ok());
            let time = id.and_then(|id| old.part(id, &"time")).unwrap_or_default();
            let key = format!("{}{name}", keys::MIGRATED);
            let mark = fingerprint(&format!("{text}{time}")).to_string();
            if migrated.get(&key) == Some(&mark) {
                continue;
            }
            let taken = match (name.as_str(), id) {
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
            self.put(key, mark).await?;
        }
        outcome
    }

    async fn migrate_game(
        &self,
        read: Option<(Parcel, bool)>,
        boards: &mut Vec<Board>,
    ) -> Result<(), StoreError> {
        let (parcel, is_whole) = read.ok_or(StoreError::Damaged)?;
        self.import(&parcel, unite).await?;
        boards.push(parcel.game.board().clone());
        is_whole.then_some(()).ok_or(StoreError::Damaged)
    }

    async fn migrate_totals(&self, text: &str) -> Result<(), StoreError> {
        self.merge_totals(Records::from_record(text)?).await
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
