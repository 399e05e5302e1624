//! The ways in which a row is cut into squares.

use std::borrow::Cow;

use crate::rules::sudoku::format::error::Cause;
use crate::rules::sudoku::format::squares::Square;

/// More squares than this are counted but not kept.
const MOST_KEPT: usize = 64;

/// A line without its markup, and with typographic symbols as their plain twins.
pub fn tidy(line: &str) -> Cow<'_, str> {
    let mut line = line;
    for (open, close) in [("[code]", "[/code]"), ("<pre>", "</pre>")] {
        line = line.strip_prefix(open).unwrap_or(line);
        line = line.strip_suffix(close).unwrap_or(line);
    }
    // Program code: `board = [[5, 3, 0, …`.
    if let Some((name, list)) = line.split_once('=')
        && name.starts_with(|c: char| c.is_alphabetic() || c == ' ')
        && let Some(start) = list.find(['[', '{']).filter(|&start| start < 20)
    {
        line = &list[start..];
    }
    // Markdown's bold, in a table.
    if line.contains(" **") && line.matches('|').nth(9).is_some() {
        return tidy(&line.replace("**", "")).into_owned().into();
    }
    if line.is_ascii() {
        return line.into();
    }
    let plain = |c| match c {
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '‖' => '|',
        '─'..='╿' => '=',
        '‘' | '’' | '“' | '”' => '"',
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    line.replace('…', "...").chars().map(plain).collect()
}

/// A row without the comment after it.
pub fn uncommented(row: &str) -> &str {
    let comment = row.match_indices(['#', '/']).find(|&(at, _)| {
        row[..at].ends_with([' ', '\t'])
            && (row[at..].starts_with("//") || row[at..].contains(char::is_alphabetic))
    });
    comment.map_or(row, |(at, _)| &row[..at])
}

/// What stands between squares and is never one.
pub const fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '|' | '!' | ':' | ',' | ';' | '\'' | '"' | '`' | '>')
        || matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

pub fn words(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(is_separator).filter(|word| !word.is_empty())
}

pub fn field(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Each symbol is a square.
    Symbols,
    /// The same, but this symbol is a wall and not a blank.
    Walled(char),
    /// Each word is a square, and may be several marks.
    Words,
    /// As a spreadsheet saves it: an empty field is a blank.
    Fields(char),
    /// A table with a bar between all squares, as in Markdown.
    Bars,
    /// Three boxes between bars, with spaces for blanks.
    Boxes,
}

/// The squares of a row as one [`Split`] sees them.
pub struct Cut {
    pub count: usize,
    pub squares: Vec<Result<Square, Cause>>,
}

impl FromIterator<Result<Square, Cause>> for Cut {
    fn from_iter<I: IntoIterator<Item = Result<Square, Cause>>>(squares: I) -> Self {
        let mut rest = squares.into_iter();
        let squares: Vec<_> = rest.by_ref().take(MOST_KEPT).collect();
        let count = squares.len() + rest.count();
        Self { count, squares }
    }
}

impl Split {
    pub const ALL: [Self; 12] = [
        Self::Symbols,
        Self::Words,
        Self::Fields(','),
        Self::Fields(';'),
        Self::Fields('\t'),
        Self::Bars,
        Self::Fields('|'),
        Self::Boxes,
        Self::Walled('*'),
        Self::Walled('+'),
        Self::Walled('-'),
        Self::Walled('.'),
    ];

    /// `None` if the row is plainly not written this way.
    pub fn cut(self, row: &str) -> Option<Cut> {
        let symbols = row.chars().filter(|&c| !is_separator(c));
        let fields = |text| Square::from_word(field(text));
        match self {
            Self::Symbols => Some(symbols.map(Square::from_symbol).collect()),
            Self::Walled(wall) => {
                let walls = symbols.clone().enumerate().filter(|&(_, c)| c == wall);
                let places: Vec<usize> = walls.map(|(place, _)| place).take(5).collect();
                matches!(places[..], [3, 7] | [0, 4, 8, 12] | [0, 10]).then(|| {
                    symbols
                        .filter(|&c| c != wall)
                        .map(Square::from_symbol)
                        .collect()
                })
            }
            Self::Words => Some(words(row).map(Square::from_word).collect()),
            Self::Fields(delimiter) => row
                .contains(delimiter)
                .then(|| row.split(delimiter).map(fields).collect()),
            Self::Bars => {
                let cells = framed(row)?.split('|');
                // Where blanks are spaces, `||` is a thick wall.
                let is_padded = row.trim().contains(' ') && row.matches("||").count() <= 4;
                let is_thick =
                    is_padded && cells.clone().filter(|cell| !cell.is_empty()).count() == 9;
                let cells = cells.filter(|cell| !(is_thick && cell.is_empty()));
                Some(cells.map(fields).collect())
            }
            Self::Boxes => {
                let boxes: Vec<&[u8]> = framed(row)
                    .unwrap_or(row)
                    .split('|')
                    .map(str::as_bytes)
                    .take(4)
                    .collect();
                let places = match boxes[..] {
                    [a, b, c] if a.len() == b.len() && b.len() == c.len() => match a.len() {
                        3 => [0, 1, 2],
                        5 => [0, 2, 4],
                        7 => [1, 3, 5],
                        9 => [1, 4, 7],
                        _ => return None,
                    },
                    _ => return None,
                };
                let bytes = boxes.iter().flat_map(|text| text.iter().enumerate());
                let squares =
                    bytes.filter_map(|(place, &byte)| match (places.contains(&place), byte) {
                        (true, b' ') => Some(Ok(Square::Blank)),
                        (false, b' ') => None,
                        _ => Some(Square::from_symbol(byte.into())),
                    });
                Some(squares.collect())
            }
        }
    }
}

fn framed(row: &str) -> Option<&str> {
    row.trim().strip_prefix('|')?.strip_suffix('|')
}
