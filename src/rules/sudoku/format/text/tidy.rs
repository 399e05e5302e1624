//! Takes typography and markup out of the way.

use std::borrow::Cow;

use super::shape::has_word;
use super::titles::is_formula_error;
use crate::rules::numerals::half_width;
use crate::rules::sudoku::format::squares::{BLANKS, FEWEST_GIVENS};

/// The text with typographic symbols as their plain twins, and without Markdown's bold in tables.
/// A character that could not be decoded becomes `unreadable`.
pub fn with_plain_symbols(text: &str, unreadable: char) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains("**") {
        return text.into();
    }
    let plain = |c| match c {
        char::REPLACEMENT_CHARACTER => unreadable,
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '‖' => '|',
        '─'..='╿' => '=',
        '‘' | '’' | '“' | '”' => '"',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        _ => half_width(c),
    };
    let without_bold = |line: &str| match line.matches('|').count() {
        10.. => line.replace("**", ""),
        _ => line.into(),
    };
    let text: String = text.split_inclusive('\n').map(without_bold).collect();
    text.replace('…', "...").chars().map(plain).collect()
}

/// The text with `.` for each `+` that may be a blank, if any may.
pub fn with_dots_for_pluses(text: &str) -> Option<String> {
    let has_pluses_for_blanks = |line: &str| match line.matches('+').count() {
        0 => false,
        // A whole puzzle may stand beside a rating or an id, but a code has more letters.
        count @ FEWEST_GIVENS.. => count > line.matches(char::is_alphabetic).count(),
        _ => !line.contains(BLANKS) && !line.contains('='),
    };
    let lines = || text.split_inclusive(['\n', '\r']);
    let dotted = |line| match has_pluses_for_blanks(line) {
        true => Cow::Owned(str::replace(line, '+', ".")),
        false => Cow::Borrowed(line),
    };
    (text.contains('+') && lines().any(has_pluses_for_blanks))
        .then(|| lines().map(dotted).collect())
}

/// A line without a forum's tags, the full stop that ends a row in LaTeX, or the name in program
/// code such as `board = [[5, 3, 0`.
pub fn without_markup(mut line: &str) -> &str {
    for (open, close) in [("[code]", "[/code]"), ("<pre>", "</pre>")] {
        line = line.strip_prefix(open).unwrap_or(line);
        line = line.strip_suffix(close).unwrap_or(line);
    }
    if let Some(row) = line.trim().strip_suffix('.')
        && row.starts_with('|')
        && row.ends_with('|')
        && !row.contains('.')
    {
        line = row;
    } else if let Some(start) = line.find('{')
        && is_declaration(&line[..start])
    {
        line = &line[start..];
    } else if let Some((name, list)) = line.split_once('=')
        && name.starts_with(|c: char| c.is_alphabetic() || c == ' ')
        && let Some(start) = list.find(['[', '{']).filter(|&start| start < 20)
    {
        line = &list[start..];
    }
    line
}

/// As in `int grid[9][9]` or `var monday = new int[9, 9]`, whose sizes are no squares.
fn is_declaration(code: &str) -> bool {
    code.len() < 80
        && code.trim_start().starts_with(char::is_alphabetic)
        && code.contains(['[', '<', '('])
        && code.matches(char::is_numeric).count() < 9
        && code.matches(BLANKS).count() < 9
}

/// A comment begins with `//`, or with `#` and has a word. `#458` and `#NAME?` are squares.
pub fn without_comment(row: &str) -> &str {
    let signs = row.match_indices(['#', '/']).take(20);
    let comment = signs
        .map(|(at, _)| row.split_at(at))
        .find(|(before, rest)| {
            let is_comment =
                rest.starts_with("//") || (has_word(rest, 1) && !is_formula_error(rest));
            before.ends_with([' ', '\t']) && is_comment
        });
    comment.map_or(row, |(before, _)| before)
}
