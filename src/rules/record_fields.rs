//! Kinds of field that the records of the three small games share.

use super::record::{Record, RecordError};

impl Record<'_> {
    /// Which of these words the field holds.
    pub fn choice(&self, name: &'static str, words: &[&str]) -> Result<usize, RecordError> {
        let text = self.texts(name).next().ok_or(RecordError::Missing(name))?;
        words
            .iter()
            .position(|&word| word == text)
            .ok_or(RecordError::Invalid(name))
    }
}
