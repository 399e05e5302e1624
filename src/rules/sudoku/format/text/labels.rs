//! The names and numbers of rows and columns.

use super::cut::{inside_frame, is_separator, words};

const FIELD_ENDS: [char; 4] = [',', ';', '\t', '|'];

/// Whether the line counts the columns, perhaps after a corner. It could be a row as well.
pub fn numbers_columns(line: &str) -> bool {
    let numbers = words(line).skip_while(|word| !word.starts_with(char::is_numeric));
    let numbers = String::from_iter(numbers);
    matches!(&*numbers, "123456789" | "012345678" | "0123456789")
}

/// `Row`, `row1` or `row_1`.
pub fn is_row_name(word: &str) -> bool {
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, '_' | '.'));
    name.eq_ignore_ascii_case("row")
}

/// What may be left of the rows without their labels, and the rows as they stand: likeliest first.
pub fn versions<'a>(rows: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut versions = vec![rows.into()];
    if let Some(rests) = after_labels(rows) {
        // A label has a field of its own, or shares one with the first square: `A 4 | 8 |`.
        let own = |rest: &&'a str| rest.trim_start_matches(' ').strip_prefix(FIELD_ENDS);
        let shared = |rest: &&'a str| rest.strip_prefix(' ').unwrap_or(rest);
        versions.extend(rests.iter().map(own).collect::<Option<_>>());
        versions.push(rests.iter().map(shared).collect());
        if !rows.iter().all(|row| begins_nine_fields(row)) {
            versions.rotate_left(1);
        }
    }
    versions
}

/// A digit in the first of nine fields is a square, even if its column happens to count.
fn begins_nine_fields(row: &str) -> bool {
    let row = inside_frame(row).unwrap_or(row).trim_start();
    FIELD_ENDS.into_iter().any(|end| {
        let first = row.split(end).next().unwrap_or_default().trim_matches('"');
        row.split(end).count() == 9
            && matches!(first.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b' '])
    })
}

/// `None` unless the rows begin with labels that count up or down. They may end with them too.
fn after_labels<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let parts: Vec<_> = rows.iter().map(|row| label(row)).collect::<Option<_>>()?;
    if !parts.is_sorted_by(|a, b| a.0 < b.0) && !parts.is_sorted_by(|a, b| a.0 > b.0) {
        return None;
    }
    let unrepeated = |&(label, rest): &(_, &'a str)| rest.trim_end().strip_suffix(label);
    let rests: Option<_> = parts.iter().map(unrepeated).collect();
    rests.or_else(|| Some(parts.iter().map(|&(_, rest)| rest).collect()))
}

/// The `1` of `1.`, `r1`, `Row 1:` or `| **1**`, or a letter in its place, and what follows it.
fn label(row: &str) -> Option<(&str, &str)> {
    let start = row.trim_start_matches(|c| is_separator(c) || c == '*');
    let start = start.trim_start_matches(['r', 'R', 'o', 'O', 'w', 'W', ' ', '_']);
    let (label, rest) = start.split_at_checked(1)?;
    let rest = rest.strip_prefix("**").unwrap_or(rest);
    let dotted = rest.strip_prefix('.').filter(|rest| rest.starts_with(' '));
    let rest = dotted.unwrap_or(rest.trim_start_matches(['"', ':', ')']));
    let is_header = label == "1" && numbers_columns(row);
    (label.starts_with(char::is_alphanumeric) && !is_header).then_some((label, rest))
}
