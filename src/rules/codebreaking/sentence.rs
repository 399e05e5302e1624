//! Text in which the codes can be told from the words, so that a page can draw them as pegs.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::code::{Code, Symbol};

/// What the coach says. `Display` writes its symbols and codes as digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence(
    /// Each symbol and code is in braces, where [`shown`] put it.
    pub(super) String,
);

/// A stretch of a [`Sentence`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    /// Words, with their spaces and punctuation.
    Words(&'a str),
    /// One digit or colour.
    Symbol(Symbol),
    /// A guess or a secret.
    Code(Code),
}

impl Sentence {
    /// Its parts, in order.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let pieces = self.0.split(['{', '}']).enumerate();
        pieces.map(|(index, piece)| match piece.parse::<Code>() {
            Ok(code) if index % 2 == 1 && code.length() == 1 => Part::Symbol(code.at(0)),
            Ok(code) if index % 2 == 1 => Part::Code(code),
            _ => Part::Words(piece),
        })
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.0.split(['{', '}']);
        pieces.try_for_each(|piece| f.write_str(piece))
    }
}

/// A symbol or a code, as it is written into a [`Sentence`].
pub(super) fn shown(code: impl fmt::Display) -> String {
    format!("{{{code}}}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::testing::code;

    #[test]
    fn a_symbol_is_told_from_a_number() {
        let sentence = Sentence(format!("Guess 2, {}, lacks {}.", shown("1134"), shown(2)));
        assert_eq!(sentence.to_string(), "Guess 2, 1134, lacks 2.");
        let parts = [
            Part::Words("Guess 2, "),
            Part::Code(code("1134")),
            Part::Words(", lacks "),
            Part::Symbol(Symbol::from_index(2)),
            Part::Words("."),
        ];
        assert!(sentence.parts().eq(parts));
    }
}
