//! Codes as a player types them.

use std::fmt;

use super::code::{Code, Symbol};
use super::rules::Variant;
use super::space::Space;
use super::words::{colour, shape};
use crate::rules::numerals::half_width;
use crate::words::{Message, msg};

/// Stands in typed text for a place that is still empty.
pub(super) const GAP: char = '_';

/// Why a code is not one of a [`Space`]. Each reads as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Variant::BullsAndCows))]
#[non_exhaustive]
pub enum CodeError {
    /// The text has this character.
    NotADigit(char),
    /// The text has a `_`.
    Gap,
    /// The symbol is not among so many colours.
    NoSuchColour(Symbol, usize),
    /// It is too long or too short.
    Length {
        /// The length of the space's codes.
        needed: usize,
        /// The length of this one.
        found: usize,
    },
    /// The symbol is repeated where none may be.
    Repeated(Symbol),
}

impl CodeError {
    pub(super) fn message(self, game: Variant) -> Message {
        match self {
            Self::NotADigit(written) => msg!(code_not_a_digit, game, written),
            Self::Gap => msg!(code_gap),
            Self::NoSuchColour(symbol, colours) => {
                msg!(code_no_such_colour, number = symbol.index(), colours)
            }
            Self::Length { needed, found } => msg!(code_length, game, needed, found),
            Self::Repeated(symbol) if game == Variant::Mastermind => {
                msg!(code_repeated, symbol = colour(symbol))
            }
            Self::Repeated(symbol) => msg!(code_repeated, symbol),
        }
    }
}

/// The text without the spaces and commas that may separate its parts, at half width.
pub(super) fn significant(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .map(half_width)
        .filter(|&written| !written.is_whitespace() && !",،".contains(written))
}

impl Space {
    /// Reads one of its codes as a player types it: `1234`, `1 2 3 4` or `1,2,3,4`.
    pub fn read(self, text: &str) -> Result<Code, CodeError> {
        let symbols = significant(text).map(|written| self.symbol(written));
        let symbols: Vec<Symbol> = symbols.collect::<Result<_, _>>()?;
        let (needed, found) = (self.length(), symbols.len());
        if found != needed {
            return Err(CodeError::Length { needed, found });
        }
        symbols.into_iter().try_fold(Code::EMPTY, |code, symbol| {
            if code.symbols().contains(symbol) && !self.repeats() {
                return Err(CodeError::Repeated(symbol));
            }
            Ok(code.then(symbol))
        })
    }

    /// Its symbols in the order of a keyboard, where 0 comes last.
    pub fn keys(self) -> impl Iterator<Item = Symbol> {
        (1..=self.symbols().len()).map(|number| Symbol::from_index(number % 10))
    }

    /// The code, if it is one of these.
    pub(super) fn check(self, code: Code) -> Result<Code, CodeError> {
        self.read(&code.to_string())
    }

    pub(super) fn symbol(self, written: char) -> Result<Symbol, CodeError> {
        match Symbol::from_char(written) {
            Some(symbol) if self.symbols().contains(symbol) => Ok(symbol),
            Some(symbol) => Err(CodeError::NoSuchColour(symbol, self.symbols().len())),
            None if written == GAP => Err(CodeError::Gap),
            None => Err(CodeError::NotADigit(written)),
        }
    }
}

/// What to type: `4 digits from 1 to 6`.
impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        shape(Variant::BullsAndCows, *self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::testing::code;

    #[test]
    fn spaces_commas_and_the_digits_of_any_script_are_accepted() {
        for text in [
            "0324",
            " 0 3\t2 4 ",
            "0,3, 2,4",
            "０３２４",
            "۰۳۲۴",
            "０，３、２　４",
        ] {
            assert_eq!(Space::BULLS_AND_COWS.read(text), Ok(code("0324")), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let cause = |text| Space::MASTERMIND.read(text).unwrap_err().to_string();
        assert_eq!(cause("12x4"), "“x” is not a digit");
        assert_eq!(
            cause("1270"),
            "there is no colour 7, as they go from 1 to 6"
        );
        assert_eq!(cause(""), "4 digits are needed, and this has 0");
        assert_eq!(
            cause("123456123456"),
            "4 digits are needed, and this has 12"
        );
    }
}
