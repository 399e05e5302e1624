//! The two places of each value: local storage, which answers at once, and a copy in the database,
//! for when local storage is blocked, full or cleared.

use std::collections::BTreeMap;
use std::mem::take;

use crate::rules::fingerprint::fingerprint;
use crate::storage::database::{Batch, StoreError};
use crate::storage::keys;
use crate::storage::local::LocalStorage;
use crate::storage::store::Store;

const ASIDE: &str = "aside.";
const MIGRATED: &str = "migrated.";

/// By key: the fingerprint of what local storage held when the copy was made, a line end, and the
/// value.
#[derive(Clone, Default)]
pub struct Copies(BTreeMap<String, String>);

impl Store {
    pub async fn copies(&self) -> Result<Copies, StoreError> {
        let mut copies = Copies::default();
        copies.0.extend(self.database.read(keys::VALUES).await?);
        Ok(copies)
    }
}

pub struct Shelf {
    local: Box<dyn LocalStorage>,
    /// As they were last read from the database.
    read: Copies,
    /// The same, with what this tab has written since.
    copies: Copies,
    unsaved: Vec<(String, String)>,
    /// Whether local storage has refused any of `unsaved`.
    is_refused: bool,
    /// Whether damage has been found that is yet to be reported.
    is_damaged: bool,
}

impl Shelf {
    pub fn new(local: Box<dyn LocalStorage>, copies: Copies) -> Self {
        Self {
            local,
            read: copies.clone(),
            copies,
            unsaved: Vec::new(),
            is_refused: false,
            is_damaged: false,
        }
    }

    /// The text in local storage if that has changed since the copy was made, and else the copy.
    pub fn get(&self, name: &str) -> Option<String> {
        let local = self.local.get(name);
        match self.marked_copy(name) {
            Some((seen, copy)) if local.is_none() || seen == mark(local.as_deref()) => {
                Some(copy.to_owned())
            }
            _ => local,
        }
    }

    pub fn copy(&self, name: &str) -> Option<String> {
        Some(self.marked_copy(name)?.1.to_owned())
    }

    pub fn set(&mut self, name: &str, text: &str) {
        self.is_refused |= self.local.set(name, text).is_err();
        let copy = format!("{}\n{text}", mark(self.local.get(name).as_deref()));
        self.copies.0.insert(key(name), copy.clone());
        self.unsaved.push((key(name), copy));
    }

    /// Keeps a text that cannot be read under another name, so that its own is free again.
    pub fn set_aside(&mut self, name: &str, text: &str) {
        self.set(&format!("{ASIDE}{}.{name}", fingerprint(text)), text);
        self.report_damage();
    }

    pub fn report_damage(&mut self) {
        self.is_damaged = true;
    }

    /// A value of version 1, once, and again whenever a tab of that version has changed it.
    pub fn take_old(&mut self, name: &str) -> Option<String> {
        let (text, marker) = (self.local.get(name)?, format!("{MIGRATED}{name}"));
        let mark = mark(Some(&text));
        (self.get(&marker).as_ref() != Some(&mark)).then(|| {
            self.set(&marker, &mark);
            text
        })
    }

    /// The names of the values that have a copy.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let keys = self.copies.0.keys();
        keys.filter_map(|key| key.strip_prefix(keys::VALUES))
            .filter(|name| !name.starts_with(ASIDE) && !name.starts_with(MIGRATED))
    }

    /// Takes in the copies that have changed in the database.
    pub fn refresh(&mut self, copies: Copies) {
        for (key, copy) in &copies.0 {
            if self.read.0.get(key) != Some(copy) {
                self.copies.0.insert(key.clone(), copy.clone());
            }
        }
        self.read = copies;
    }

    pub fn save(&mut self, store: Store) -> impl Future<Output = Result<(), StoreError>> + use<> {
        let batch = Batch::putting(take(&mut self.unsaved));
        let (is_refused, is_damaged) = (take(&mut self.is_refused), take(&mut self.is_damaged));
        async move {
            if !batch.put.is_empty() {
                let copied = store.database.write(batch).await;
                if is_refused {
                    copied?;
                }
            }
            if is_damaged {
                return Err(StoreError::Damaged);
            }
            Ok(())
        }
    }

    fn marked_copy(&self, name: &str) -> Option<(&str, &str)> {
        self.copies.0.get(&key(name))?.split_once('\n')
    }
}

fn key(name: &str) -> String {
    format!("{}{name}", keys::VALUES)
}

fn mark(text: Option<&str>) -> String {
    fingerprint(text.unwrap_or_default()).to_string()
}
