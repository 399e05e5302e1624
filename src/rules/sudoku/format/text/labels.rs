//! The names and numbers of rows and columns.

use super::split;

/// The orders in which rows and columns are labelled. Some leave out the letter I.
const ORDERS: [&[u8; 9]; 6] = [
    b"123456789",
    b"012345678",
    b"987654321",
    b"abcdefghi",
    b"abcdefghj",
    b"ihgfedcba",
];

fn is_order(labels: &[u8]) -> bool {
    ORDERS
        .iter()
        .any(|order| labels.eq_ignore_ascii_case(*order))
}

/// Whether the line labels nine columns, perhaps after a corner, and if so whether it could as
/// well be a row of digits.
pub fn heads_columns(line: &str) -> Option<bool> {
    let words: Vec<&str> = split::words(line).take(21).collect();
    let is_bare = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut labels = Vec::new();
    for word in &words {
        let number = word.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
        match (word.len(), number.len()) {
            (_, 1) => labels.extend(number.bytes()),
            _ if ["col", "column"]
                .iter()
                .any(|name| word.eq_ignore_ascii_case(name)) => {}
            (1 | 3 | 9, _) if !word.eq_ignore_ascii_case("row") => labels.extend(word.bytes()),
            _ => labels.push(b'?'),
        }
    }
    let could_be_row = words.iter().all(is_bare);
    let has_corner =
        labels.len() == 10 && !labels[0].is_ascii_digit() && !words[0].eq_ignore_ascii_case("a");
    let labels = if has_corner { &labels[1..] } else { &labels };
    (is_order(labels) && !labels.starts_with(b"9")).then_some(could_be_row)
}

/// A row's label, and what follows it.
fn label(row: &str) -> Option<(u8, &str)> {
    let start = row.trim_start_matches(|c: char| split::is_separator(c) || c == '*');
    let start = match start.split_at_checked(3) {
        Some((word, rest)) if word.eq_ignore_ascii_case("row") => {
            rest.trim_start_matches([' ', '_'])
        }
        _ => start.strip_prefix(['r', 'R']).unwrap_or(start),
    };
    let label = *start
        .as_bytes()
        .first()
        .filter(|byte| byte.is_ascii_alphanumeric())?;
    let rest = start[1..].strip_prefix("**").unwrap_or(&start[1..]);
    let rest = rest
        .strip_prefix(". ")
        .unwrap_or_else(|| rest.trim_start_matches(['"', ':', ')']));
    Some((label, rest))
}

/// A row without a label that has letters in it, and so cannot be a square.
pub fn strip_name(row: &str) -> Option<&str> {
    let (_, rest) = label(row)?;
    let name = &row[..row.len() - rest.len()];
    let is_name = name.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
    (is_name && !rest.starts_with(char::is_alphabetic)).then_some(rest)
}

/// Nine rows without their labels, if they have labels in order.
pub fn strip<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let labelled: Vec<_> = rows.iter().map(|row| label(row)).collect::<Option<_>>()?;
    let order: Vec<u8> = labelled.iter().map(|&(label, _)| label).collect();
    if !is_order(&order) {
        return None;
    }
    // The label may stand on the right as well.
    let unrepeated = |&(label, rest): &(u8, &'a str)| {
        let rest = rest.trim_end().strip_suffix(char::from(label))?;
        (label.is_ascii_alphabetic() || rest.trim_end().ends_with('|')).then_some(rest)
    };
    let rests: Option<Vec<_>> = labelled.iter().map(unrepeated).collect();
    let rests = rests.unwrap_or_else(|| labelled.iter().map(|&(_, rest)| rest).collect());
    // In a spreadsheet, the first delimiter ends the label's field.
    let undelimited = |rest: &'a str| {
        rest.trim_start_matches(' ')
            .strip_prefix([',', ';', '\t'])
            .unwrap_or(rest)
    };
    Some(rests.into_iter().map(undelimited).collect())
}
