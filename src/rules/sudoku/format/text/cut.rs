//! The ways in which a line is cut into squares.

use crate::rules::sudoku::format::squares::BLANKS;

/// What ends a field in a spreadsheet's file.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// Fields in a frame of bars, as in Markdown and LaTeX.
    Framed,
    /// As a spreadsheet saves them: an empty field is a blank.
    Fields(char),
    /// Three boxes between bars, with spaces for blanks.
    Boxes,
    /// Each word is a square, and may be several marks.
    Words,
    /// Each symbol is a square.
    Symbols,
}

impl Cut {
    /// Those that can see an empty square come first.
    pub const ALL: [Self; 8] = [
        Self::Framed,
        Self::Fields(','),
        Self::Fields(';'),
        Self::Fields('\t'),
        Self::Fields('|'),
        Self::Boxes,
        Self::Words,
        Self::Symbols,
    ];

    /// The text of each square, with any walls and margins.
    pub fn cells(self, line: &str) -> Vec<&str> {
        match self {
            Self::Framed => inside_frame(line).map(between_bars).unwrap_or_default(),
            Self::Fields(delimiter) => line.split(delimiter).map(content).collect(),
            Self::Boxes => boxes(inside_frame(line).unwrap_or(line)).unwrap_or_default(),
            Self::Words => words(line).collect(),
            Self::Symbols => line.matches(|c| !is_separator(c)).collect(),
        }
    }
}

/// What stands between squares and is never one.
pub const fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '|' | '!' | ':' | ',' | ';' | '\'' | '"' | '`' | '>')
        || matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// A field without its padding and its quotes.
fn content(field: &str) -> &str {
    field.trim_start().trim_matches([' ', '"', '\''])
}

pub fn inside_frame(line: &str) -> Option<&str> {
    line.trim().strip_prefix('|')?.strip_suffix('|')
}

/// `!` is the wall of a box, and so is `||` where the squares are padded.
fn between_bars(row: &str) -> Vec<&str> {
    let fields = row.split(['|', '!']);
    let padded = fields.clone().filter(|field| !field.is_empty());
    if row.contains(' ') && padded.clone().count() == 9 {
        padded.map(content).collect()
    } else {
        fields.map(content).collect()
    }
}

fn boxes(row: &str) -> Option<Vec<&str>> {
    let places = match Vec::from_iter(row.split('|').map(str::len))[..] {
        _ if row.contains(BLANKS) => return None,
        [3, 3, 3] => [0, 1, 2],
        [5, 5, 5] => [0, 2, 4],
        [7, 7, 7] => [1, 3, 5],
        [9, 9, 9] => [1, 4, 7],
        _ => return None,
    };
    let symbols = row.split('|').flat_map(|text| text.match_indices(|_| true));
    let squares = symbols.filter(|&(place, symbol)| places.contains(&place) || symbol != " ");
    Some(squares.map(|(_, symbol)| symbol.trim()).collect())
}
