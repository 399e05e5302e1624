//! Second copies of the small values in local storage, which may be blocked, full or cleared.

use std::collections::BTreeMap;

use super::database::StoreError;
use super::keys;
use super::store::Store;
use crate::rules::fingerprint::fingerprint;

/// By key: the fingerprint of what local storage held when the copy was made, a line end, and the
/// value.
#[derive(Default)]
pub struct Copies(BTreeMap<String, String>);

impl Copies {
    /// The text in local storage if that has changed since the copy was made, and else the copy.
    pub fn latest(&self, name: &str, local: Option<String>) -> Option<String> {
        match self
            .0
            .get(&key(name))
            .and_then(|copy| copy.split_once('\n'))
        {
            Some((seen, copy)) if local.is_none() || seen == mark(local.as_deref()) => {
                Some(copy.to_owned())
            }
            _ => local,
        }
    }
}

fn key(name: &str) -> String {
    format!("{}{name}", keys::VALUES)
}

fn mark(local: Option<&str>) -> String {
    fingerprint(local.unwrap_or_default()).to_string()
}

impl Store {
    pub async fn copies(&self) -> Result<Copies, StoreError> {
        Ok(Copies(
            self.database
                .read(keys::VALUES)
                .await?
                .into_iter()
                .collect(),
        ))
    }

    /// `local` is what local storage holds: the same text, unless that was refused.
    pub async fn copy_value(
        &self,
        name: &str,
        text: &str,
        local: Option<&str>,
    ) -> Result<(), StoreError> {
        self.put(key(name), format!("{}\n{text}", mark(local)))
            .await
    }
}
