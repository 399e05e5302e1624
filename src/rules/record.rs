//! Lines of `name: value`: the text in which games and settings are stored.

use std::fmt::{Display, Write};
use std::str::FromStr;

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("line {0} is not a name, a colon and a value")]
    Malformed(usize),
    #[error("“{0}” is missing")]
    Missing(&'static str),
    #[error("“{0}” has a value that makes no sense")]
    Invalid(&'static str),
}

pub struct Record<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Record<'a> {
    pub fn parse(text: &'a str) -> Result<Self, RecordError> {
        let mut fields = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if !line.trim().is_empty() {
                let (name, value) = line.split_once(':').ok_or(RecordError::Malformed(number))?;
                fields.push((name.trim(), value.trim()));
            }
        }
        Ok(Self(fields))
    }

    /// The text of every line of this name, in order.
    pub fn texts(&self, name: &'static str) -> impl Iterator<Item = &'a str> {
        let named = self.0.iter().filter(move |field| field.0 == name);
        named.map(|field| field.1)
    }

    pub fn list<T: FromStr>(&self, name: &'static str) -> Result<Vec<T>, RecordError> {
        self.texts(name).map(|text| value(name, text)).collect()
    }

    /// Which of these words the field holds.
    pub fn choice(&self, name: &'static str, words: &[&str]) -> Result<usize, RecordError> {
        let text = self.texts(name).next().ok_or(RecordError::Missing(name))?;
        words
            .iter()
            .position(|&word| word == text)
            .ok_or(RecordError::Invalid(name))
    }

    pub fn optional<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, RecordError> {
        let text = self.texts(name).next();
        text.map(|text| value(name, text)).transpose()
    }

    pub fn get<T: FromStr>(&self, name: &'static str) -> Result<T, RecordError> {
        self.optional(name)?.ok_or(RecordError::Missing(name))
    }
}

fn value<T: FromStr>(name: &'static str, text: &str) -> Result<T, RecordError> {
    text.parse().map_err(|_| RecordError::Invalid(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_name_makes_a_list() {
        let record = Record::parse("guess: 1\nother: x\n\nguess: 2\n").unwrap();
        assert_eq!(record.list("guess"), Ok(vec![1, 2]));
    }

    #[test]
    fn faults_name_the_field_or_the_line() {
        let record = Record::parse("time: soon").unwrap();
        assert_eq!(record.get::<u32>("time"), Err(RecordError::Invalid("time")));
        assert_eq!(record.get::<u32>("x"), Err(RecordError::Missing("x")));
        assert_eq!(record.optional::<u32>("x"), Ok(None));
        assert_eq!(
            Record::parse("a: 1\nb").err(),
            Some(RecordError::Malformed(2))
        );
    }

    #[test]
    fn a_value_cannot_break_out_of_its_line() {
        let mut out = Writer::default();
        out.put("title", &"a\ntime: 5");
        assert_eq!(out.0, "title: a time: 5\n");
    }
}
