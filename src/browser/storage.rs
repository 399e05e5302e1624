//! Local storage, under keys that carry the version of their format.

use web_sys::{Storage, StorageEvent};

use super::window;

const FAMILY: &str = "parlour.v";
const PREFIX: &str = "parlour.v1.";

/// Storage is blocked or full.
pub struct Refused;

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

pub fn get(name: &str) -> Option<String> {
    local()?.get_item(&key(name)).ok()?
}

pub fn set(name: &str, text: &str) -> Result<(), Refused> {
    let storage = local().ok_or(Refused)?;
    storage.set_item(&key(name), text).map_err(|_| Refused)
}

pub fn remove(name: &str) {
    if let Some(storage) = local() {
        let _ = storage.remove_item(&key(name));
    }
}

fn keys() -> Vec<String> {
    let Some(storage) = local() else {
        return Vec::new();
    };
    let indices = 0..storage.length().unwrap_or(0);
    indices.filter_map(|i| storage.key(i).ok()?).collect()
}

/// The names in use that begin so.
pub fn names(prefix: &str) -> Vec<String> {
    let wanted = key(prefix);
    let found = keys().into_iter().filter(|key| key.starts_with(&wanted));
    found.map(|key| key[PREFIX.len()..].to_owned()).collect()
}

/// Whether a later release has stored something. This one never touches it.
pub fn holds_newer_data() -> bool {
    let is_newer = |key: &String| key.starts_with(FAMILY) && !key.starts_with(PREFIX);
    keys().iter().any(is_newer)
}

/// The name of the value that another tab has changed.
pub fn changed_name(event: &StorageEvent) -> Option<String> {
    Some(event.key()?.strip_prefix(PREFIX)?.to_owned())
}

/// Storage that belongs to this tab alone, and lasts through a reload.
pub mod tab {
    use super::{key, window};

    pub fn get(name: &str) -> Option<String> {
        window()
            .session_storage()
            .ok()??
            .get_item(&key(name))
            .ok()?
    }

    pub fn set(name: &str, text: &str) {
        if let Ok(Some(storage)) = window().session_storage() {
            let _ = storage.set_item(&key(name), text);
        }
    }
}
