//! One line: what it looks like, and the squares in it.

use crate::rules::sudoku::format::squares::{self, BLANKS, is_symbol};

/// No layout needs a longer line, even for all 81 squares.
pub const LONGEST_LINE: usize = 5000;

/// A line without its markup, and with typographic symbols as their plain twins. A character that
/// could not be decoded becomes `unreadable`.
pub fn tidy(line: &str, unreadable: char) -> String {
    let plain = |c| match c {
        char::REPLACEMENT_CHARACTER => unreadable,
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '‖' => '|',
        '─'..='╿' => '=',
        '‘' | '’' | '“' | '”' => '"',
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ if c.is_whitespace() && c != '\t' => ' ',
        _ => c,
    };
    let mut line: String = line.replace('…', "...").chars().map(plain).collect();
    for tag in ["[code]", "[/code]", "<pre>", "</pre>"] {
        if line.contains(tag) {
            line = line.replace(tag, "");
        }
    }
    // Program code: `board = [[5, 3, 0, …`.
    if let Some((name, list)) = line.split_once('=')
        && name.starts_with(|c: char| c.is_alphabetic() || c == ' ')
        && let Some(start) = list.find(['[', '{']).filter(|&start| start < 20)
    {
        line = list[start..].into();
    }
    // Among bars between squares, `!` is the wall of a box, and ends a field as they do.
    if line.matches('|').count() >= 6 {
        line = line.replace(" ! ", " | ");
    }
    // Where squares are padded, `||` is a thick wall and `**` is Markdown's bold.
    let cells = line.split('|').filter(|cell| cell.len() > 2).count();
    if matches!(cells, 3 | 4 | 9 | 10) && !line.contains("|||") {
        line = line.replace("||", "|");
    }
    if cells > 8 {
        line.replace("**", "")
    } else {
        line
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

/// The text of each square, with any labels and walls. An empty field is an empty word.
pub fn cut(line: &str) -> Vec<&str> {
    let line = &line[..line.floor_char_boundary(LONGEST_LINE)];
    let line = without_row_name(without_comment(line));
    // In LaTeX, a full stop ends the row.
    let inner = line.trim().strip_prefix('|').unwrap_or_default();
    let framed = inner.strip_suffix('|').or(inner.strip_suffix("|."));
    let fields = framed
        .filter(|row| row.matches('|').count() >= 8)
        .unwrap_or(line);
    let is_delimiter = |&c: &char| fields.matches(c).count() >= 7 && !line.contains(['[', '{']);
    if let Some(delimiter) = [',', ';', '\t', '|'].into_iter().find(is_delimiter) {
        return cut_at(fields, delimiter);
    }
    let symbols = Vec::from_iter(line.matches(|c| !is_separator(c)));
    match boxes(framed.unwrap_or(line)) {
        None if let Some(cells) = labelled_boxes(line) => cells,
        _ if symbols.len() == 9 => symbols,
        Some(squares) => squares,
        None if words(line).count() >= 7 => words(line).collect(),
        None if symbols.len() == 11 && line.trim().get(1..3) == Some(". ") => symbols[2..].into(),
        None => symbols,
    }
}

/// The cells of a line whose outer bars are no frame: they have a blank square beyond them.
pub fn cut_at_bars(line: &str) -> Vec<&str> {
    cut_at(without_comment(line), '|')
}

fn cut_at(fields: &str, delimiter: char) -> Vec<&str> {
    let cut_field = |field| words(field).chain(words(field).next().is_none().then_some(""));
    // A lone bar parts a label from the squares, where no delimiter is left over to do so.
    let has_label_bar =
        fields.matches('|').count() == 1 && matches!(fields.matches(delimiter).count(), 8 | 10);
    let ends_field = |c: char| c == delimiter || c == ':' || (c == '|' && has_label_bar);
    fields.split(ends_field).flat_map(cut_field).collect()
}

/// Three boxes between bars, with spaces for blanks.
fn boxes(row: &str) -> Option<Vec<&str>> {
    let places = match row.split('|').map(str::len).collect::<Vec<_>>()[..] {
        [3, 3, 3] => [0, 1, 2],
        [5, 5, 5] => [0, 2, 4],
        [7, 7, 7] => [1, 3, 5],
        [9, 9, 9] => [1, 4, 7],
        _ => return None,
    };
    let symbols = row.split('|').flat_map(|text| text.match_indices(|_| true));
    let squares = symbols.filter(|&(place, symbol)| places.contains(&place) || symbol != " ");
    let squares = Vec::from_iter(squares.map(|(_, symbol)| symbol.trim()));
    let has_blanks = squares.iter().any(|square| square.starts_with(BLANKS));
    (squares.len() == 9 && !has_blanks).then_some(squares)
}

/// A label of one character, and then such boxes.
fn labelled_boxes(line: &str) -> Option<Vec<&str>> {
    let (label, rest) = line.trim_start_matches([' ', '|']).split_at_checked(1)?;
    let rest = rest.trim_start_matches(['.', ':']);
    let framed = rest
        .trim()
        .strip_prefix('|')
        .and_then(|row| row.strip_suffix('|'));
    let mut cells = boxes(framed.or(rest.strip_prefix([' ', '\t']))?)?;
    cells.insert(0, label);
    label.starts_with(char::is_alphanumeric).then_some(cells)
}

/// A comment begins with `//`, or with `#` and a word. `#458` and `#NAME?` are squares.
fn without_comment(line: &str) -> &str {
    let begins_comment = |&(at, _): &(usize, &str)| {
        let (before, rest) = line.split_at(at);
        let is_word = rest[1..].trim_start().starts_with(char::is_alphabetic)
            && rest.contains(char::is_lowercase);
        before.ends_with([' ', '\t'])
            && (rest.starts_with("//") || rest.starts_with("# ") || is_word)
    };
    let start = line.match_indices(['#', '/']).take(20).find(begins_comment);
    start.map_or(line, |(at, _)| &line[..at])
}

/// Leaves only the number of `r1` and `Row 1`.
pub fn without_row_name(line: &str) -> &str {
    let start = line.trim_start_matches([' ', '|', '"']);
    let rest = start.trim_start_matches(['r', 'R', 'o', 'O', 'w', 'W', ' ', '_']);
    let is_name = start.starts_with(['r', 'R']) && rest.starts_with(char::is_numeric);
    if is_name { rest } else { line }
}

pub fn has_word(text: &str, letters: usize) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic() || is_symbol(c));
    words.any(|word| word.chars().count() >= letters)
}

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
        let (line, cells) = (without_comment(line), cut(line));
        let written = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_blank_row = |&blank: &char| match (blank, line.matches(blank).count()) {
            // Dots may stand between walls of another symbol, or be one too few or too many.
            ('.', 9) => written <= 13,
            ('.', count @ (8 | 10)) | (_, count @ 9) => count == written,
            _ => false,
        };
        match written {
            _ if line.len() > LONGEST_LINE => Self::Words,
            0 if cells.is_empty() => Self::Empty,
            0 => Self::Blanks(None),
            _ if !line.contains(char::is_alphanumeric) => {
                let blank = BLANKS.into_iter().find(is_blank_row);
                blank.map_or(Self::Rule, |blank| Self::Blanks(Some(blank)))
            }
            _ if is_row(line, &cells, written) && !is_heading(line) => Self::Row,
            _ => Self::Words,
        }
    }
}

/// Whether a line's cells, of which so many are `written` in, are mostly squares.
fn is_row(line: &str, cells: &[&str], written: usize) -> bool {
    let is_square = |cell: &&&str| squares::from_word(cell).is_ok();
    let squares = cells.iter().filter(is_square).count();
    let strays = cells.len() - squares;
    // Neither `2026` nor `7.25` is a short row.
    let blanks = line.matches(|c| c != '0' && BLANKS.contains(&c)).count();
    let is_number = squares < 7 && blanks < 2 && words(line).count() < written;
    // A word among squares makes a damaged row only if it stands in the place of one.
    let is_word = |word: &str| word.get(..2).is_some_and(|start| has_word(start, 2));
    let is_in_place = strays == 0 || (strays == 1 && cells.len() == 9 && written > 2);
    let is_text = words(line).any(is_word) && !is_in_place;
    squares >= 4 && 2 * strays <= squares + 2 && !is_number && !is_text
}

/// A date in this century, or a banner such as `--- 12 ---`.
fn is_heading(line: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let words = Vec::from_iter(words(line));
    let is_date = |word: &&str| match Vec::from_iter(word.split(['-', '.', '/', 'T']))[..] {
        [a, b, c] | [a, b, c, _] => {
            matches!((b.len(), a.len() + c.len()), (1 | 2, 5 | 6)) && (is_year(a) || is_year(c))
        }
        _ => false,
    };
    let is_banner =
        matches!(words[..], [left, _, right] if left == right && left.starts_with(['-', '*', '_']));
    words.iter().any(is_date) || (is_banner && words.concat().len() != 9)
}
