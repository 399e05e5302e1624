//! Symbols, and the codes that are made of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::bit_set::bit_set;
use crate::rules::numerals::digit_value;

/// A digit, or the colour that is written with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Symbol(u8);

/// Text that is not one to six digits, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code is one to six digits")]
#[non_exhaustive]
pub struct NotACode;

impl Symbol {
    /// The digit that it is written with, from 0 to 9.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 10);
        Self(index as u8)
    }

    /// Reads a digit of any script.
    pub(crate) fn from_char(written: char) -> Option<Self> {
        digit_value(written).map(Self)
    }
}

impl TryFrom<char> for Symbol {
    type Error = NotACode;

    fn try_from(written: char) -> Result<Self, NotACode> {
        Self::from_char(written).ok_or(NotACode)
    }
}

impl From<Symbol> for char {
    fn from(symbol: Symbol) -> Self {
        (b'0' + symbol.0).into()
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

bit_set! {
    /// A set of symbols.
    Symbols(u16) of 10 Symbol
}

/// A secret or a guess. Codes of one length sort as they are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(
    /// A 1, then four bits for each symbol: 0324 is `0x1_0324`.
    u32,
);

impl Code {
    pub(crate) const MAX_LENGTH: usize = 6;
    pub(super) const EMPTY: Self = Self(1);

    /// The code of these symbols, of which there are at most [`MAX_LENGTH`](Self::MAX_LENGTH).
    pub(super) fn of(symbols: impl Iterator<Item = Symbol>) -> Self {
        symbols.fold(Self::EMPTY, Self::then)
    }

    /// How many places it has.
    pub const fn length(self) -> usize {
        self.0.ilog2() as usize / 4
    }

    /// This code with one more symbol at its end.
    #[must_use]
    pub(super) const fn then(self, symbol: Symbol) -> Self {
        debug_assert!(self.length() < Self::MAX_LENGTH);
        Self(self.0 << 4 | symbol.0 as u32)
    }

    /// The symbol at this place, counted from 0 at the left.
    pub(crate) const fn at(self, place: usize) -> Symbol {
        Symbol((self.0 >> (4 * (self.length() - 1 - place)) & 0xf) as u8)
    }

    /// Its symbols, from left to right.
    pub fn iter(self) -> impl Iterator<Item = Symbol> + Clone {
        (0..self.length()).map(move |place| self.at(place))
    }

    pub(super) fn symbols(self) -> Symbols {
        self.iter().collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|symbol| symbol.fmt(f))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads what `Display` writes. [`Space::read`](super::Space::read) reads what a player types.
impl FromStr for Code {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        if !(1..=Self::MAX_LENGTH).contains(&text.chars().count()) {
            return Err(NotACode);
        }
        let mut symbols = text.chars().map(Symbol::try_from);
        symbols.try_fold(Self::EMPTY, |code, symbol| Ok(code.then(symbol?)))
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Self, NotACode> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_keeps_its_leading_zeros() {
        let code: Code = "0024".parse().unwrap();
        assert_eq!((code.length(), code.to_string()), (4, "0024".into()));
        assert_eq!(code.at(2), Symbol::from_index(2));
    }

    #[test]
    fn only_one_to_six_digits_make_a_code() {
        for text in ["", "1234567", "12a4", "1 2"] {
            assert_eq!(text.parse::<Code>(), Err(NotACode), "{text}");
            assert!(serde_json::from_str::<Code>(&format!("{text:?}")).is_err());
        }
    }
}
