//! All that is needed of local storage.

use super::database::StoreError;

/// Texts by name, read and written with no wait. Tabs share it, but learn of each other's writes
/// a moment late, and the last write stands.
pub trait LocalStorage {
    fn get(&self, name: &str) -> Option<String>;
    fn set(&self, name: &str, text: &str) -> Result<(), StoreError>;
}

/// The browser's own.
#[cfg(feature = "web")]
pub struct BrowserStorage;

#[cfg(feature = "web")]
impl LocalStorage for BrowserStorage {
    fn get(&self, name: &str) -> Option<String> {
        crate::browser::storage::get(name)
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError> {
        crate::browser::storage::set(name, text).or(Err(StoreError::Refused))
    }
}
