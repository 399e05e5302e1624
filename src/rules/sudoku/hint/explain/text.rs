//! Sentences whose names know what they name, so that a page can light it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

#[cfg(any(test, feature = "web"))]
use crate::rules::sudoku::Cells;
use crate::rules::sudoku::hint::candidate::Candidate;
use crate::rules::sudoku::{Cell, House};

/// A phrase, a sentence or several. It displays as plain words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Text(Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub words: String,
    /// What the words name, if it is on the board.
    pub subject: Option<Subject>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Square(Cell),
    House(House),
    Candidate(Candidate),
}

#[cfg(any(test, feature = "web"))]
impl Subject {
    pub fn cells(self) -> Cells {
        match self {
            Self::Square(cell) | Self::Candidate(Candidate { cell, .. }) => Cells::of(cell),
            Self::House(house) => house.cells(),
        }
    }
}

impl Text {
    pub fn naming(subject: Subject, words: impl ToString) -> Self {
        Self(vec![Span {
            words: words.to_string(),
            subject: Some(subject),
        }])
    }

    #[cfg(any(test, feature = "web"))]
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        for span in more.into().0 {
            match self.0.last_mut() {
                Some(last) if last.subject.or(span.subject).is_none() => last.words += &span.words,
                _ => self.0.push(span),
            }
        }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self(vec![Span {
            words: words.into(),
            subject: None,
        }])
    }
}

/// Release 9b82326 wrote plain words, which a format that describes itself can tell from spans.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Spans(Vec<Span>),
            Plain(String),
        }
        if !deserializer.is_human_readable() {
            return Vec::deserialize(deserializer).map(Self);
        }
        Ok(match Written::deserialize(deserializer)? {
            Written::Spans(spans) => Self(spans),
            Written::Plain(words) => words.as_str().into(),
        })
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.words))
    }
}
