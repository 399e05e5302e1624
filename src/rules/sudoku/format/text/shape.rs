//! What a line looks like, before its neighbours are known.

use super::{labels, split};
use crate::rules::sudoku::format::squares::{is_null, is_symbol};

/// Stands for the blank of a table: a field with nothing in it.
pub const EMPTY_FIELD: char = ' ';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Empty,
    Rule,
    /// A row, whole or damaged.
    Row,
    /// A row of these blanks in a grid that has such blanks, and otherwise a rule.
    Blanks(char),
    /// The digits in order: a row, or the numbers of the columns.
    Count,
    /// A number such as `12` or `7.2`: a title above a grid, but a damaged row inside one.
    Number,
    Words,
}

/// The text of a comment line.
pub fn comment(line: &str) -> Option<&str> {
    line.strip_prefix('#').or_else(|| line.strip_prefix("//"))
}

pub fn of(line: &str) -> Shape {
    let line = split::uncommented(line);
    let has_fields = [',', ';', '\t', '|']
        .iter()
        .any(|&c| line.matches(c).nth(7).is_some());
    if split::words(line).next().is_none() {
        let has_boxes = line.matches('|').count() > 1;
        return if has_fields || has_boxes {
            Shape::Blanks(EMPTY_FIELD)
        } else {
            Shape::Empty
        };
    }
    if !line.contains(char::is_alphanumeric) {
        return rule(line);
    }
    if let Some(are_digits) = labels::heads_columns(line) {
        return if are_digits {
            Shape::Count
        } else {
            Shape::Rule
        };
    }
    let row = labels::strip_name(line).unwrap_or(line);
    let words = split::words(row).filter(|word| !is_null(word));
    let (mut symbols, mut strays, mut count, mut longest) = (0, 0, 0, 0);
    for word in words {
        let word = word
            .strip_prefix(['u', 'U', '+'])
            .filter(|rest| rest.len() <= 1)
            .unwrap_or(word);
        let letters = word
            .chars()
            .take_while(|&c| c.is_alphabetic() && !is_symbol(c))
            .count();
        if letters > 1 || is_date(word) {
            return Shape::Words;
        }
        let known = word.chars().filter(|&c| is_symbol(c)).count();
        symbols += known;
        strays += word.chars().count() - known;
        (count, longest) = (count + 1, longest.max(word.len()));
    }
    let is_spaced = count >= 7 && longest == 1;
    let is_table =
        has_fields || row.matches('|').count() > 1 || row.contains("None") || row.contains("null");
    if strays > 2 && !(is_spaced && symbols > 0) {
        Shape::Words
    } else if is_table || (count >= 3 && longest == 1 && symbols > 3) {
        Shape::Row
    } else if symbols < 4 || (symbols < 7 && is_number(row)) || (symbols != 9 && is_banner(row)) {
        Shape::Number
    } else {
        Shape::Row
    }
}

/// A line without letters or digits.
fn rule(line: &str) -> Shape {
    let mut symbols = line.chars().filter(|&c| !split::is_separator(c));
    let first = symbols.next().unwrap_or_default();
    let (same, others) = symbols.fold((1, 0), |(same, others), c| {
        if c == first {
            (same + 1, others)
        } else {
            (same, others + 1)
        }
    });
    let dots = line.matches('.').count();
    match (same, others) {
        (9, 0) if is_symbol(first) => Shape::Blanks(first),
        // Between walls of another symbol.
        _ if dots == 9 && same + others <= 13 => Shape::Blanks('.'),
        // A blank row with a dot too few or too many.
        (8 | 10, 0) if first == '.' => Shape::Blanks('.'),
        _ => Shape::Rule,
    }
}

fn is_number(text: &str) -> bool {
    text.matches(['.', '-', '_', '*']).count() <= 1 && text.matches(['x', 'X']).count() <= 1
}

/// As in `--- 12 ---`.
fn is_banner(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().take(4).collect();
    matches!(words[..], [left, _, right] if left == right && left.starts_with(['-', '*', '_']))
}

/// A date in this century. Its zero is a second kind of blank, which no row has.
fn is_date(word: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_short = |part: &str| matches!(part.len(), 1 | 2);
    let date = word.split('T').next().unwrap_or(word);
    let mut parts = date.split(['-', '.', '/']);
    let parts = [parts.next(), parts.next(), parts.next(), parts.next()];
    match parts {
        [Some(a), Some(b), Some(c), None] => {
            is_short(b) && ((is_year(a) && is_short(c)) || (is_short(a) && is_year(c)))
        }
        _ => false,
    }
}
