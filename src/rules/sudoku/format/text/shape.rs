//! What a line looks like, before its neighbours are known.

use super::cut::{Cut, DELIMITERS, is_separator, words};
use super::labels;
use crate::rules::sudoku::format::squares::{self, BLANKS, is_symbol};

/// No layout needs a longer line, even for all 81 squares.
pub const LONGEST_LINE: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    Rule,
    /// A row, whole or damaged.
    Row,
    /// A row in a grid that has this blank, and otherwise a rule. `None` is an empty field.
    Blanks(Option<char>),
    Words,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        if line.len() > LONGEST_LINE {
            return Self::Words;
        }
        let written = line.matches(|c| !is_separator(c)).count();
        let is_blank_row = |&blank: &char| match (blank, line.matches(blank).count()) {
            ('-' | '*', count) => count == 9 && written == 9,
            // Other blanks may stand between walls, and dots may be one too few or too many.
            (_, 9) => written <= 13,
            ('.', count @ (8 | 10)) => count == written,
            _ => false,
        };
        match written {
            0 if is_table(line, 7) => Self::Blanks(None),
            0 => Self::Empty,
            _ if !line.contains(char::is_alphanumeric) => {
                let blank = BLANKS.into_iter().find(is_blank_row);
                blank.map_or(Self::Rule, |blank| Self::Blanks(Some(blank)))
            }
            _ if is_row(line) => Self::Row,
            _ => Self::Words,
        }
    }
}

pub fn has_word(text: &str, letters: usize) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic() || is_symbol(c));
    words.any(|word| word.chars().count() >= letters)
}

fn is_table(line: &str, delimiters: usize) -> bool {
    line.matches('|').count() > 1 || line.matches(DELIMITERS).count() >= delimiters
}

fn is_row(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !is_symbol(c);
    // `#` is no symbol, but where it stands for a blank the row must be reported.
    let is_like_symbol = |c| is_symbol(c) || c == '#';
    let (mut squares, mut strays) = (0, 0);
    for word in words(line).filter(|word| !labels::is_row_name(word)) {
        if squares::from_word(word).is_ok() {
            squares += 1;
        } else if is_date(word) || (word.matches(is_letter).count() > 1 && !word.starts_with('#')) {
            return has_word_for_a_square(line);
        } else {
            strays += usize::from(word.contains(|c| !is_like_symbol(c) && c != '+' && c != '/'));
        }
    }
    // Neither `2026` nor `7.25` is a short row.
    let blanks = line.matches(|c| c != '0' && BLANKS.contains(&c)).count();
    let is_run = match line.matches(is_like_symbol).count() {
        9 => true,
        count => count >= if blanks < 2 { 7 } else { 4 } && !is_banner(line),
    };
    let has_fields = is_table(line, 7) || is_table(line.trim(), 3);
    squares >= 4 || (strays <= 2 && (is_run || has_fields)) || has_word_for_a_square(line)
}

/// Whether the line would be a row but for one cell.
fn has_word_for_a_square(line: &str) -> bool {
    Cut::ALL.into_iter().any(|cut| {
        let cells = cut.cells(line);
        let written = cells.iter().filter(|cell| !cell.is_empty());
        let is_stray = |cell: &&&str| squares::from_word(cell).is_err();
        cells.len() == 9 && written.count() > 2 && cells.iter().filter(is_stray).count() == 1
    })
}

/// A date in this century. Its zero is a second kind of blank, which no row has.
fn is_date(word: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    matches!(Vec::from_iter(word.split(['-', '.', '/']))[..],
        [first, month, last] if matches!(month.len(), 1 | 2) && (is_year(first) || is_year(last)))
}

/// As in `--- 12 ---`.
fn is_banner(line: &str) -> bool {
    matches!(Vec::from_iter(line.split_whitespace())[..],
        [left, _, right] if left == right && left.starts_with(['-', '*', '_', '#']))
}
