//! Values that are written as records, and read back.

use std::fmt::{Display, Write};

use super::fields::{Record, RecordError};

/// A value that is stored as a record. Stored records outlive releases, so `read` goes on
/// accepting all that `write` ever gave, and a field added later is read as optional.
pub trait Recorded: Sized {
    fn write(&self, out: &mut Writer);
    fn read(record: &Record) -> Result<Self, RecordError>;

    /// Takes in the same value from a backup. Doing so twice adds nothing. By default this
    /// device's value stands, which suits a setting.
    fn merge(&mut self, _restored: Self) {}

    fn to_record(&self) -> String {
        Writer::text(|out| self.write(out))
    }

    fn from_record(text: &str) -> Result<Self, RecordError> {
        Self::read(&Record::parse(text)?)
    }
}

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    /// The lines that `write` adds.
    pub fn text(write: impl FnOnce(&mut Self)) -> String {
        let mut out = Self::default();
        write(&mut out);
        out.0
    }

    /// Adds a line if there is a value.
    pub fn put_optional(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.put(name, &value);
        }
    }

    /// Adds a line. A name may repeat, to make a list.
    pub fn put(&mut self, name: &str, value: &dyn Display) {
        let value = value.to_string().replace(char::is_control, " ");
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{name}: {value}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_cannot_break_out_of_its_line() {
        let mut out = Writer::default();
        out.put("title", &"a\ntime: 5");
        assert_eq!(out.0, "title: a time: 5\n");
    }
}
