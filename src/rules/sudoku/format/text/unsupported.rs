//! Says what a text is that holds no puzzle. These layouts are rare, and get only a true refusal.

use super::row::{self, Shape};
use crate::rules::sudoku::format::lines::{excerpt, lines};
use crate::rules::sudoku::format::programs::Address;
use crate::rules::sudoku::format::squares::{FEWEST_GIVENS, TRIPLES, count_digits};
use crate::rules::sudoku::format::{Cause, ReadError, Variant};

/// The shape shows in the first lines.
const LINES: usize = 200;

/// A truer fault than the one that the scanner found, if there is one.
pub fn explain(text: &str, fault: &ReadError) -> Option<ReadError> {
    let tidy = |line| row::tidy(line, ' ');
    let start = Vec::from_iter((1..).zip(lines(text).take(LINES).map(tidy)));
    let has = |tag| {
        start
            .iter()
            .any(|(_, line)| line.to_lowercase().contains(tag))
    };
    let number = fault.line()?;
    let line = lines(text).nth(number - 1)?.trim();
    let cause = match &fault.cause {
        Cause::NoPuzzle | Cause::UnknownLayout(_) if has("<td") || has("<html") => {
            Cause::OtherFormat("a web page")
        }
        Cause::NoPuzzle | Cause::UnknownLayout(_) if has("\\begin{") => {
            Cause::OtherFormat("a LaTeX table")
        }
        Cause::NoPuzzle | Cause::UnknownLayout(_) if let Some(host) = Address::new(line).host => {
            Cause::OnSite(excerpt(host, 60))
        }
        Cause::RowLength(_) if line.contains(char::REPLACEMENT_CHARACTER) => Cause::Encoding,
        Cause::Variant(_) => return None,
        _ => {
            let is_title = |line: &str| {
                Shape::of(line) == Shape::Words
                    && row::has_word(&line.replace(char::is_uppercase, "."), 3)
            };
            let rows = start
                .iter()
                .filter(|(_, line)| !matches!(Shape::of(line), Shape::Empty | Shape::Rule));
            return Vec::from_iter(rows)
                .split(|(_, line)| is_title(line))
                .find_map(|rows| {
                    let texts = Vec::from_iter(rows.iter().map(|(_, line)| line.as_str()));
                    Some(kind_of(&texts)?.at(rows[0].0))
                });
        }
    };
    Some(cause.at(number))
}

fn kind_of(rows: &[&str]) -> Option<Cause> {
    let common = |rows: &[&str], measure: fn(&str) -> usize| {
        let width = measure(rows.first()?);
        rows.iter()
            .all(|row| measure(row) == width)
            .then_some(width)
    };
    let (cells, words) = (
        |row: &str| row::cut(row).len(),
        |row: &str| row::words(row).count(),
    );
    let fields = |row: &str| row.split([',', ';', '\t']).count();
    let sides = [cells, words, fields].map(|measure| common(rows, measure));
    let mut sides = sides
        .into_iter()
        .flatten()
        .filter(|&side| rows.len().is_multiple_of(side));
    let longest_word = |row: &str| row::words(row).map(str::len).max().unwrap_or(0);
    let has_spaces =
        |row: &&str| count_digits(row) < 8 && row.chars().all(|c| matches!(c, '1'..='9' | ' '));
    if rows.len() >= FEWEST_GIVENS
        && common(rows, |row| row.matches(char::is_numeric).count()) == Some(3)
    {
        Some(TRIPLES)
    } else if let Some(variant) = sides.find_map(Variant::of_side) {
        Some(variant.into())
    } else if rows.len() == 21 && common(&rows[6..9], cells) == Some(21) {
        Some(Variant::Samurai.into())
    } else if rows.len() > 6 && rows[..7].iter().all(has_spaces) {
        Some(Cause::SpacesAsBlanks)
    } else {
        // In a list, a line holds a whole grid.
        Some(Cause::length(common(rows, longest_word)?))
            .filter(|cause| matches!(cause, Cause::Variant(_)))
    }
}
