//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::bit_set::bit_set;
use crate::rules::range::at_most;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digit(#[serde(deserialize_with = "one_to_nine")] NonZeroU8);

fn one_to_nine<'de, D: Deserializer<'de>>(deserializer: D) -> Result<NonZeroU8, D::Error> {
    at_most(Digit::from_index(8).0, deserializer)
}

impl Digit {
    /// The digit of this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The nine digits, in ascending order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Digits::ALL.iter()
    }

    /// The value less one, for tables.
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The digit that a character from `1` to `9` stands for.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    pub(crate) const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

bit_set! {
    /// A set of digits.
    Digits(u16) of 9 Digit
}

/// The digits side by side, as pencil marks are written: `158`.
impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::digits;

    #[test]
    fn only_one_to_nine_are_digits() {
        let values: Vec<u8> = (0..=255).filter_map(Digit::new).map(Digit::get).collect();
        assert_eq!(values, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!(Digit::from_char('0'), None);
    }

    #[test]
    fn sets_combine_within_the_nine_digits() {
        assert_eq!((!digits("3469")).to_string(), "12578");
        assert_eq!(digits("123") - digits("34"), digits("12"));
        assert_eq!((digits("123") & digits("34")).only(), Digit::new(3));
        assert_eq!((digits("1") | digits("2")).only(), None);
    }
}
