//! The lines since the last puzzle that are no part of one, and whether they look like one.

use super::shape::has_word;
use crate::rules::sudoku::format::squares::{FEWEST_GIVENS, count_digits, is_symbol};
use crate::rules::sudoku::format::variant::is_region_map;
use crate::rules::sudoku::format::{Cause, Collector, ReadError, Variant};

/// Fewer lines than this that resemble rows may be titles, dates and ids.
const FEWEST_ROWS: usize = 5;

/// Some lines of the file. There may be millions, so only their ends are kept.
#[derive(Default)]
struct Lines {
    first: usize,
    last: usize,
    count: usize,
}

impl Lines {
    fn push(&mut self, number: usize) {
        if self.count == 0 {
            self.first = number;
        }
        (self.last, self.count) = (number, self.count + 1);
    }

    fn fault(&self) -> ReadError {
        Cause::UnknownLayout(self.last).at(self.first)
    }
}

#[derive(Default)]
pub struct Unread {
    /// The lines that have digits, and how many digits.
    numbered: Lines,
    digits: usize,
    /// The lines that resemble rows, and their letters and digits.
    rows: Lines,
    symbols: Vec<u8>,
}

impl Unread {
    pub fn push(&mut self, number: usize, line: &str) {
        self.push_digits(number, count_digits(line));
        if resembles_row(line) {
            self.rows.push(number);
            (self.symbols).extend(line.bytes().filter(u8::is_ascii_alphanumeric));
        }
    }

    pub fn push_digits(&mut self, number: usize, digits: usize) {
        if digits > 0 {
            self.numbered.push(number);
            self.digits += digits;
        }
    }

    /// Accounts for the lines, and starts afresh.
    pub fn settle(&mut self, collector: &mut Collector) {
        if is_region_map(&self.symbols) {
            refuse_jigsaw(self.rows.first, collector);
        } else if self.rows.count >= FEWEST_ROWS {
            collector.report(self.rows.fault());
        } else if self.digits >= FEWEST_GIVENS {
            collector.pass_over(self.numbered.fault());
        }
        *self = Self::default();
    }
}

/// A map of regions belongs to the grid above it, or else to those below.
pub fn refuse_jigsaw(line: usize, collector: &mut Collector) {
    match collector.count() {
        0 => collector.note_words("jigsaw"),
        _ => collector.amend(line, |_| Err(Variant::Jigsaw.into())),
    }
}

/// Whether a line has the squares of a row, in whatever notation.
fn resembles_row(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric() && !is_symbol(c));
    let is_square = |word: &&str| word.len() == 1 && word.starts_with(is_symbol);
    let is_regions = |word: &str| word.bytes().all(|c| matches!(c | 0x20, b'a'..=b'i'));
    // The letter O is often typed for a zero.
    let is_squares = |word: &str| word.chars().all(|c| is_symbol(c) || matches!(c, 'o' | 'O'));
    line.matches(['&', '<']).count() >= 8
        || words.clone().filter(is_square).count() >= 6
        || words.any(|word| word.len() == 9 && (is_squares(word) || is_regions(word)))
        || !has_word(line, 2)
}

/// Whether a line has about the symbols of a whole puzzle, or is one word that keeps changing
/// between digits, capitals and small letters, as a program's code does and a name does not.
pub fn resembles_puzzle(line: &str) -> bool {
    let symbols = line.matches(is_symbol).count();
    let kind = |c: u8| (c.is_ascii_digit(), c.is_ascii_uppercase());
    let pairs = line.as_bytes().windows(2);
    let changes = pairs.filter(|pair| kind(pair[0]) != kind(pair[1])).count();
    let is_word = line.chars().all(|c| c.is_ascii_alphanumeric() || c == '+');
    let is_hash = line.chars().all(|c| c.is_ascii_hexdigit());
    let is_name = 3 * line.matches(char::is_lowercase).count() > 2 * line.len();
    (symbols >= 72.max(line.len() / 3) && count_digits(line) >= FEWEST_GIVENS)
        || (is_word && !is_hash && !is_name && changes >= 5)
}
