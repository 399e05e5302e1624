//! Codes as a player types them.

use std::fmt;

use super::{Code, Space, Symbol, Symbols};

/// Why some text is no code. Each reads as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("“{0}” is not a digit")]
    NotADigit(char),
    #[error("there is no colour {0}, as they go from 1 to {1}")]
    NoSuchColour(Symbol, usize),
    #[error("{needed} digits are needed, and this has {found}")]
    Length { needed: usize, found: usize },
    #[error("{0} is repeated, and all must differ")]
    Repeated(Symbol),
}

/// The text without the spaces and commas that may separate its parts.
pub(super) fn significant(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&written| !written.is_whitespace() && !",，、".contains(written))
}

impl Space {
    pub fn read(self, text: &str) -> Result<Code, CodeError> {
        let symbols: Vec<Symbol> = significant(text)
            .map(|written| self.symbol(written))
            .collect::<Result<_, _>>()?;
        let (needed, found) = (self.length(), symbols.len());
        if found != needed {
            return Err(CodeError::Length { needed, found });
        }
        let mut seen = Symbols::NONE;
        for &symbol in &symbols {
            if seen.contains(symbol) && !self.repeats() {
                return Err(CodeError::Repeated(symbol));
            }
            seen.set(symbol, true);
        }
        Ok(symbols.into_iter().collect())
    }

    /// As much of a code as the text begins with.
    pub fn draft(self, text: &str) -> Vec<Symbol> {
        let symbols = significant(text).map_while(|written| self.symbol(written).ok());
        symbols.take(self.length()).collect()
    }

    /// The symbols in the order of a keyboard, where 0 comes last.
    pub fn keys(self) -> impl Iterator<Item = Symbol> {
        (1..=self.symbols().len()).map(|number| Symbol::from_index(number % 10))
    }

    fn symbol(self, written: char) -> Result<Symbol, CodeError> {
        let symbol = Symbol::from_char(written).ok_or(CodeError::NotADigit(written))?;
        if self.symbols().contains(symbol) {
            Ok(symbol)
        } else {
            Err(CodeError::NoSuchColour(symbol, self.symbols().len()))
        }
    }
}

/// What to type: `4 digits from 1 to 6`.
impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let different = if self.repeats() { "" } else { " different" };
        write!(f, "{}{different} digits", self.length())?;
        match self.symbols() {
            Symbols::ALL => Ok(()),
            symbols => write!(f, " from 1 to {}", symbols.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::testing::code;

    #[test]
    fn spaces_commas_and_full_width_digits_are_accepted() {
        for text in [
            "0324",
            " 0 3\t2 4 ",
            "0,3, 2,4",
            "０３２４",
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

    #[test]
    fn a_draft_stops_at_the_first_fault_or_a_full_row() {
        let draft = |text| Space::MASTERMIND.draft(text).into_iter().collect::<Code>();
        assert_eq!(draft("1 2 9 3"), code("12"));
        assert_eq!(draft("123456"), code("1234"));
    }
}
