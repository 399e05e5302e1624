//! Pieces of the coach's sentences.

use std::fmt::Display;

/// `1`, `1 and 2`, `1, 2 and 3`; `last` is the word before the last item.
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|it| it.to_string()).collect();
    match &items[..] {
        [start @ .., end] if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => items.concat(),
    }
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
