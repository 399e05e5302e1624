//! Pieces of the coach's sentences.

use std::fmt::Display;

use crate::rules::codebreaking::Symbol;
use crate::rules::codebreaking::sentence::shown;

/// `1`, `1 and 2`, `1, 2 and 3`; `last` is the word before the last item.
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|it| it.to_string()).collect();
    match &items[..] {
        [start @ .., end] if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => items.concat(),
    }
}

/// Symbols with "and" before the last.
pub fn symbol_list(symbols: impl IntoIterator<Item = Symbol>) -> String {
    list(symbols.into_iter().map(shown), "and")
}

/// `5,040`.
pub fn number(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", number(count / 1000), count % 1000),
    }
}

/// `1 match`, `2 matches`.
pub fn plural(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Rounded down, and at most 100.
pub fn percent(part: u64, whole: u64) -> u8 {
    (100 * part)
        .checked_div(whole)
        .map_or(100, |it| it.min(100) as u8)
}
