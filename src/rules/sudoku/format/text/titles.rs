//! Comments, and the words that name a puzzle.

use super::row::{self, Shape, has_word};

/// What a spreadsheet writes after `#` for a formula that failed.
const ERRORS: [&str; 7] = ["NAME?", "VALUE!", "REF!", "N/A", "NUM!", "DIV/0!", "ERROR!"];

/// The text of a comment line.
pub fn comment(line: &str) -> Option<&str> {
    let text = line.strip_prefix('#').or_else(|| line.strip_prefix("//"))?;
    // A row may begin with pencil marks such as `#458`, and a record with a spreadsheet's `#REF!`.
    let is_marks = text.starts_with(char::is_numeric)
        && row::words(line).count() >= 9
        && Shape::of(line) == Shape::Row;
    (!is_marks && !is_formula_error(line)).then_some(text)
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
    let line = line.to_lowercase();
    line.contains([',', ';', '\t']) && line.contains("solution") && !line.contains(", ")
}

/// The text as a title, unless it is a statistic, a table's header, markup or a sentence.
pub fn heading(text: &str) -> Option<&str> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "#*=-_,;:\"".contains(c));
    let text = text
        .trim_start_matches("Title:")
        .trim_start_matches("Name:");
    let is_header = text.contains([';', '\t', '|']) || (text.contains(',') && !text.contains(", "));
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
