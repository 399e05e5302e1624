//! Reading the fields of a record.

use std::str::FromStr;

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

    #[cfg(any(test, feature = "web"))]
    pub fn list<T: FromStr>(&self, name: &'static str) -> Result<Vec<T>, RecordError> {
        self.texts(name).map(|text| value(name, text)).collect()
    }

    /// Which of these words the field holds.
    #[cfg(any(test, feature = "web"))]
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
}
