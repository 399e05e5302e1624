//! The lines since the last puzzle that are no part of one, and whether they look like one.

use super::row;
use crate::rules::sudoku::format::squares::{FEWEST_GIVENS, count_digits, is_symbol};
use crate::rules::sudoku::format::variant::is_region_map;
use crate::rules::sudoku::format::{Cause, Collector, Variant};

/// Fewer lines than this that resemble rows may be titles, dates and ids.
const FEWEST_ROWS: usize = 5;

#[derive(Default)]
pub struct Unread {
    /// The lines that have digits, and how many digits.
    numbered: Vec<usize>,
    digits: usize,
    /// The lines that resemble rows, and their letters and digits.
    rows: Vec<usize>,
    symbols: Vec<u8>,
}

impl Unread {
    pub fn push(&mut self, number: usize, line: &str) {
        self.push_digits(number, count_digits(line));
        if resembles_row(line) {
            self.rows.push(number);
            self.symbols
                .extend(line.bytes().filter(u8::is_ascii_alphanumeric));
        }
    }

    pub fn push_digits(&mut self, number: usize, digits: usize) {
        self.numbered.extend((digits > 0).then_some(number));
        self.digits += digits;
    }

    /// Accounts for the lines, and starts afresh.
    pub fn settle(&mut self, collector: &mut Collector) {
        let unread = std::mem::take(self);
        let fault = |lines: &[usize]| Cause::UnknownLayout(lines[lines.len() - 1]).at(lines[0]);
        if is_region_map(&unread.symbols) {
            refuse_jigsaw(unread.rows[0], collector);
        } else if unread.rows.len() >= FEWEST_ROWS {
            collector.report(fault(&unread.rows));
        } else if unread.digits >= FEWEST_GIVENS {
            collector.pass_over(fault(&unread.numbered));
        }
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
    let words = line.split(|c: char| !c.is_alphanumeric() && !is_symbol(c));
    let squares = words
        .clone()
        .filter(|word| word.len() == 1 && word.starts_with(is_symbol));
    let is_regions = |word: &str| word.bytes().all(|c| matches!(c | 0x20, b'a'..=b'i'));
    // The letter O is often typed for a zero.
    let is_squares = |word: &str| word.chars().all(|c| is_symbol(c) || matches!(c, 'o' | 'O'));
    let is_run = |word: &str| word.len() == 9 && (is_squares(word) || is_regions(word));
    let has_cells = line.matches(['&', '<']).count() >= 8 || squares.count() >= 6;
    has_cells || words.into_iter().any(is_run) || !row::has_word(line, 2)
}
