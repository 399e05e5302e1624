//! The digits, and sets of them.

use std::fmt;
use std::num::NonZeroU8;

use super::written::{Written, serde_as_written};
use crate::rules::bit_set::bit_set;

/// A digit from 1 to 9, or to 16 on a larger board, where it displays as `A` to `G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The number of digits on the largest board.
    pub const MOST: usize = 16;

    /// The digit of this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if value <= 9 {
            Self::from_value(value)
        } else {
            None
        }
    }

    /// The digit of this value, if it is from 1 to 16.
    pub const fn from_value(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value as usize <= Self::MOST => Some(Self(digit)),
            _ => None,
        }
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The nine classic digits, in ascending order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Digits::ALL.iter()
    }

    /// The value less one, for tables.
    pub(crate) const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        (self.get() as usize - 1) % Self::MOST
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MOST);
        Self(NonZeroU8::MIN.saturating_add((index % Self::MOST) as u8))
    }

    /// The digit that a character from `1` to `9` stands for.
    pub fn from_char(symbol: char) -> Option<Self> {
        Self::from_value(symbol.to_digit(10)? as u8)
    }

    /// The digit that `1` to `9`, or `A` to `G` in either case, stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::from_value(symbol.to_digit(17)? as u8)
    }

    /// `1` to `9`, or `A` to `G`.
    pub const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.get() {
            value @ ..=9 => value.fmt(f),
            _ => self.to_char().fmt(f),
        }
    }
}

impl Written for Digit {
    const HIGHEST: u64 = 9;
    type Bits = u8;

    fn to_number(self) -> Option<u64> {
        Some(self.get().into()).filter(|&value| value <= Self::HIGHEST)
    }

    fn from_number(number: u64) -> Option<Self> {
        Self::from_value(number as u8)
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::from_symbol(name.parse().ok()?)
    }

    fn to_binary(self) -> u8 {
        self.get()
    }

    fn from_binary(value: u8) -> Option<Self> {
        Self::from_value(value)
    }
}

serde_as_written!(Digit);

/// A set of digits. `!` gives the rest of the classic nine.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(u16);

impl Digits {
    /// The nine classic digits.
    pub const ALL: Self = Self::up_to(9);

    /// The digits from 1 to `highest`.
    pub(crate) const fn up_to(highest: usize) -> Self {
        Self(((1_u32 << highest) - 1) as u16)
    }

    /// Bit `i` stands for the digit `i + 1`; those above 9 are dropped.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// Bit `i` stands for the digit `i + 1`, up to 16.
    pub(crate) const fn from_mask(bits: u16) -> Self {
        Self(bits)
    }
}

bit_set!(@one_word Digits(u16) of Digit);

impl std::ops::Not for Digits {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

/// The digits side by side, as pencil marks are written: `158`.
impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl Written for Digits {
    const HIGHEST: u64 = Self::ALL.0 as u64;
    type Bits = u16;

    fn to_number(self) -> Option<u64> {
        self.is_subset(Self::ALL).then_some(self.0.into())
    }

    fn from_number(number: u64) -> Option<Self> {
        Some(Self(number as u16))
    }

    fn from_name(name: &str) -> Option<Self> {
        name.chars().map(Digit::from_symbol).collect()
    }

    fn to_binary(self) -> u16 {
        self.0
    }

    fn from_binary(bits: u16) -> Option<Self> {
        Some(Self::from_mask(bits))
    }
}

serde_as_written!(Digits);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::digits;

    #[test]
    fn only_one_to_nine_are_classic_digits() {
        let values: Vec<u8> = (0..=255).filter_map(Digit::new).map(Digit::get).collect();
        assert_eq!(values, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!((Digit::from_char('0'), Digit::from_char('A')), (None, None));
    }

    #[test]
    fn digits_above_nine_are_letters() {
        let all: Digits = (0..=255).filter_map(Digit::from_value).collect();
        assert_eq!(all.to_string(), "123456789ABCDEFG");
        assert_eq!(Digit::from_symbol('g'), Digit::from_value(16));
        assert_eq!(
            (Digit::from_symbol('H'), Digit::from_symbol('0')),
            (None, None)
        );
    }

    #[test]
    fn sets_combine_within_the_nine_digits() {
        assert_eq!((!digits("3469")).to_string(), "12578");
        assert_eq!(digits("123") - digits("34"), digits("12"));
        assert_eq!((digits("123") & digits("34")).only(), Digit::new(3));
        assert_eq!((digits("1") | digits("2")).only(), None);
    }
}
