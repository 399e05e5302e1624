//! Comments, and the words that name a puzzle.

use super::cut::{DELIMITERS, words};
use super::shape::{Shape, has_word};

/// What a spreadsheet writes after `#` for a formula that failed.
const ERRORS: [&str; 7] = ["NAME?", "VALUE!", "REF!", "N/A", "NUM!", "DIV/0!", "ERROR!"];

/// The text of a comment line.
pub fn comment(line: &str) -> Option<&str> {
    let text = line.strip_prefix('#').or_else(|| line.strip_prefix("//"))?;
    // Squares may begin with `#` too: as a blank, before pencil marks, or in a failed formula.
    let is_marks = text.starts_with(char::is_numeric) && words(line).count() >= 9;
    let is_row = (is_marks || text.contains('#')) && Shape::of(line) == Shape::Row;
    let is_puzzle = words(line).next()?.len() == 81 && text.contains(char::is_numeric);
    (line.starts_with('/') || !(is_row || is_puzzle || is_formula_error(line))).then_some(text)
}

pub fn is_formula_error(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|name| ERRORS.iter().any(|error| name.starts_with(error)))
}

/// The letter and the text of an `.sdk` header: `D` is the description, `A` the author, and so on.
pub fn sdk_header(comment: &str) -> Option<(&str, &str)> {
    let (code, text) = comment.split_at_checked(1)?;
    ("ADCBSLU".contains(code) && !text.starts_with(char::is_lowercase)).then_some((code, text))
}

/// Whether the line heads a table with a column of solutions.
pub fn heads_solutions(line: &str) -> bool {
    line.contains(DELIMITERS) && !line.contains(", ") && line.to_lowercase().contains("solution")
}

/// The text as a title, unless it is a statistic, a table's header, markup or a sentence.
pub fn heading(text: &str) -> Option<&str> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "#*=-_,;:\"".contains(c));
    let text = text
        .trim_start_matches("Title:")
        .trim_start_matches("Name:");
    let is_header = text.contains([';', '\t', '|'])
        || text.matches(',').count() > text.matches(", ").count().min(7);
    let is_markup = text.contains('=') || text.starts_with(['[', '<', '`', '\\']);
    let is_prose = text.contains(": ") || text.ends_with('.');
    (has_word(text, 2) && !is_header && !is_markup && !is_prose).then_some(text)
}

/// The name or comment among the fields that follow a puzzle of one line.
pub fn name(fields: &str) -> Option<&str> {
    let is_name = |field: &&str| has_word(field, 3) && !field.contains("://");
    let name = fields.split([',', ';', '\t', '|']).find(is_name)?;
    Some(name.trim_matches(|c: char| c.is_whitespace() || "#/:\"".contains(c)))
}
