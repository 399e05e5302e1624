//! All the small values of one tab, and their part in a backup.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;

use super::kept::{Kept, record_of};
use super::kinds::{Kind, known_names, merge_setting};
use super::shelf::{Copies, Shelf};
use crate::rules::record::RecordError;
use crate::storage::database::StoreError;
use crate::storage::local::LocalStorage;
use crate::storage::store::Store;

/// Every method has done its work in local storage when it returns. [`save`](Self::save) then
/// brings the database's copies up to date.
pub struct Values {
    shelf: Shelf,
    /// Those that this tab has opened.
    kept: Vec<Kept>,
}

impl Values {
    pub fn new(local: Box<dyn LocalStorage>, copies: Copies) -> Self {
        Self {
            shelf: Shelf::new(local, copies),
            kept: Vec::new(),
        }
    }

    /// Reads a value, and follows it from then on. It is `fresh` if none is stored.
    pub fn open(&mut self, kind: Kind, fresh: String) {
        if self.record(kind.name).is_none() {
            self.kept.push(Kept::new(kind, fresh));
        }
        if let Some((kept, shelf)) = self.find(kind.name) {
            kept.catch_up(shelf);
        }
    }

    /// The record of a value that has been opened.
    pub fn record(&self, name: &str) -> Option<&str> {
        let kept = self.kept.iter().find(|kept| kept.kind.name == name)?;
        Some(&kept.record)
    }

    /// Stores a change to a value that has been opened. If the value has moved on from `before`,
    /// its record then has both changes.
    pub fn change(&mut self, name: &str, before: &str, after: String) {
        if let Some((kept, shelf)) = self.find(name) {
            kept.change(shelf, before, after);
        }
    }

    /// Takes in what other tabs have written, and gives whether that has changed anything.
    pub fn catch_up(&mut self) -> bool {
        let mut has_changed = false;
        for kept in &mut self.kept {
            let before = kept.record.clone();
            kept.catch_up(&mut self.shelf);
            has_changed |= kept.record != before;
        }
        has_changed
    }

    /// Takes in the database's copies, which are all that tabs share if local storage is blocked.
    pub fn refresh(&mut self, copies: Copies) -> bool {
        self.shelf.refresh(copies);
        self.catch_up()
    }

    /// It fails if a change could be kept nowhere, or if something stored could not be read.
    pub fn save(&mut self, store: Store) -> impl Future<Output = Result<(), StoreError>> + use<> {
        self.shelf.save(store)
    }

    /// The name and record of every value, whether or not it has been opened.
    pub fn back_up(&mut self, rng: &mut Xoshiro256PlusPlus) -> Vec<(String, String)> {
        self.catch_up();
        for kind in Kind::GAMES {
            let Some(game) = kind.game else { continue };
            let mut names = game.old_names.iter().chain([&kind.name]);
            if names.any(|name| self.shelf.get(name).is_some()) {
                self.open(kind, (game.fresh)(rng));
            }
        }
        let mut names: BTreeSet<&str> = self.shelf.names().collect();
        known_names().for_each(|name| _ = names.insert(name));
        let entry = |name: &str| Some((name.into(), record_of(&self.shelf.get(name)?).into()));
        names.into_iter().filter_map(entry).collect()
    }

    /// Takes in a value from a backup. A game loses nothing, and a setting is taken only if this
    /// device has none.
    pub fn restore(
        &mut self,
        name: &str,
        restored: &str,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Result<(), RecordError> {
        if let Some(kind) = Kind::GAMES.into_iter().find(|kind| kind.name == name)
            && let Some(game) = kind.game
        {
            self.open(kind, (game.fresh)(rng));
            if let Some((kept, shelf)) = self.find(name) {
                let merged = (game.merge)(&kept.record, restored)?;
                kept.commit(shelf, merged);
            }
        } else {
            let merged = match self.shelf.get(name) {
                Some(own) => merge_setting(name, record_of(&own), restored)?,
                None => restored.into(),
            };
            self.shelf.set(name, &merged);
            self.catch_up();
        }
        Ok(())
    }

    fn find(&mut self, name: &str) -> Option<(&mut Kept, &mut Shelf)> {
        let kept = self.kept.iter_mut().find(|kept| kept.kind.name == name)?;
        Some((kept, &mut self.shelf))
    }
}
