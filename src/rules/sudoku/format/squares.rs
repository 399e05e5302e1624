//! What a file can say of a square, and of all 81.

use super::error::Cause;
use crate::rules::sudoku::{Cell, Digit, Digits, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Blank,
    Given(Digit),
    Entry(Digit),
    Marks(Digits),
}

pub type Squares = [Square; 81];

pub const fn is_blank(symbol: char) -> bool {
    matches!(symbol, 'X' | 'x' | '.' | '0' | '_' | '*' | '-')
}

pub const fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// How programming languages print a missing value.
pub fn is_null(word: &str) -> bool {
    ["null", "none", "nil", "nan"]
        .iter()
        .any(|null| word.eq_ignore_ascii_case(null))
}

impl Square {
    pub fn from_symbol(symbol: char) -> Result<Self, Cause> {
        match Digit::from_char(symbol) {
            Some(digit) => Ok(Self::Given(digit)),
            None if is_blank(symbol) => Ok(Self::Blank),
            None => Err(Cause::stray(symbol.encode_utf8(&mut [0; 4]))),
        }
    }

    /// A square that is set apart from its neighbours, so that it can be empty, or longer than
    /// one symbol: `u5` is an entry, `158` are marks, and `5.0` is a number from a table.
    pub fn from_word(word: &str) -> Result<Self, Cause> {
        let digit = |byte: u8| Digit::from_char(byte.into());
        let square = match *word.as_bytes() {
            [] => Some(Self::Blank),
            [symbol] | [symbol @ b'0'..=b'9', b'.'] | [symbol @ b'0'..=b'9', b'.', b'0'] => {
                Self::from_symbol(symbol.into()).ok()
            }
            [b'u' | b'U' | b'+', symbol] => digit(symbol).map(Self::Entry),
            _ if is_null(word) => Some(Self::Blank),
            ref symbols => (symbols.iter().map(|&symbol| digit(symbol)))
                .collect::<Option<Digits>>()
                .filter(|marks| marks.len() == symbols.len())
                .map(Self::Marks),
        };
        square.ok_or_else(|| Cause::stray(word))
    }

    pub const fn digit(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Entry(digit) => Some(digit),
            Self::Blank | Self::Marks(_) => None,
        }
    }
}

/// Givens and entries alike.
pub fn digits(squares: &Squares) -> Grid {
    Grid::from_fn(|cell| squares[cell.index()].digit())
}

/// Reads 81 symbols side by side, where `+` before a digit makes it an entry.
pub fn from_run(run: &str) -> Result<Squares, Cause> {
    let mut squares = [Square::Blank; 81];
    let mut count = 0;
    let mut symbols = run.chars();
    while let Some(symbol) = symbols.next() {
        let square = if symbol == '+' {
            let digit = symbols.next().and_then(Digit::from_char);
            Square::Entry(digit.ok_or_else(|| Cause::stray("+"))?)
        } else {
            Square::from_symbol(symbol)?
        };
        if let Some(place) = squares.get_mut(count) {
            *place = square;
        }
        count += 1;
    }
    if count == 81 {
        Ok(squares)
    } else {
        Err(wrong_length(count))
    }
}

/// The fault of a puzzle with this many squares.
pub fn wrong_length(count: usize) -> Cause {
    match super::kind::Kind::of_side(count.isqrt()) {
        Some(kind) if count.isqrt().pow(2) == count && count != 64 => Cause::OtherKind(kind),
        _ => Cause::Length(count),
    }
}

/// The first group of digits in a grid that does not look like a pencil-mark grid. There, `12`
/// is likelier a slip of the finger than a pair of marks.
pub fn doubtful_marks(squares: &Squares) -> Option<(Cell, Digits)> {
    let marks = Cell::all().filter_map(|cell| match squares[cell.index()] {
        Square::Marks(marks) => Some((cell, marks)),
        _ => None,
    });
    let blanks = squares
        .iter()
        .filter(|&&square| square == Square::Blank)
        .count();
    let has_entries = squares
        .iter()
        .any(|square| matches!(square, Square::Entry(_)));
    let is_marked_up = has_entries || marks.clone().count() > blanks.max(1);
    marks.into_iter().next().filter(|_| !is_marked_up)
}
