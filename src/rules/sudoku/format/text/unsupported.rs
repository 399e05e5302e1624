//! Says what a text is that holds no puzzle. These layouts are rare, and get only a true refusal.

use super::cut::{Cut, words};
use super::shape::{Shape, has_word};
use super::tidy;
use crate::rules::sudoku::format::lines::{excerpt, lines};
use crate::rules::sudoku::format::programs::Address;
use crate::rules::sudoku::format::squares::{FEWEST_GIVENS, TRIPLES};
use crate::rules::sudoku::format::{Cause, ReadError, Variant};

/// What a text is shows in its first bytes.
const SAMPLE: usize = 20_000;

/// A truer fault than the one that the scanner found, if there is one.
pub fn explain(text: &str, fault: &ReadError) -> Option<ReadError> {
    let start = tidy::with_plain_symbols(&text[..text.floor_char_boundary(SAMPLE)], ' ');
    let has = |tag| start.to_lowercase().contains(tag);
    let number = fault.line()?;
    let line = lines(text).nth(number - 1)?.trim();
    let is_unknown = matches!(
        fault.cause,
        Cause::NoPuzzle | Cause::UnknownLayout(_) | Cause::UnknownCode
    );
    let cause = match fault.cause {
        Cause::Variant(_) => return None,
        Cause::RowLength(_) if line.contains(char::REPLACEMENT_CHARACTER) => Cause::Encoding,
        _ if is_unknown && (has("<td") || has("<html")) => Cause::OtherFormat("a web page"),
        _ if is_unknown && has("\\begin{") => Cause::OtherFormat("a LaTeX table"),
        _ if is_unknown && let Some(host) = Address::new(line).host => {
            Cause::OnSite(excerpt(host, 60))
        }
        _ => {
            let rows = (1..)
                .zip(lines(&start))
                .filter(|(_, line)| has_squares(line));
            let (numbers, rows): (Vec<usize>, Vec<_>) = rows.take(48).unzip();
            return Some(kind_of(&rows)?.at(numbers[0]));
        }
    };
    Some(cause.at(number))
}

/// Larger puzzles have capitals for digits.
fn has_squares(line: &str) -> bool {
    !matches!(Shape::of(line), Shape::Empty | Shape::Rule)
        && !has_word(&line.replace(char::is_uppercase, "."), 2)
}

fn kind_of(rows: &[&str]) -> Option<Cause> {
    let first = *rows.first()?;
    let common = |measure: &dyn Fn(&str) -> usize| {
        Some(measure(first)).filter(|&width| rows.iter().all(|row| measure(row) == width))
    };
    let widths = Cut::ALL.map(|cut| common(&|row| cut.cells(row).len()));
    let sides = widths.into_iter().flatten();
    let mut sides = sides.filter(|&side| rows.len().is_multiple_of(side));
    let has_spaces = |row: &&str| {
        row.matches(char::is_numeric).count() < 8
            && row.chars().all(|c| matches!(c, '1'..='9' | ' '))
    };
    if rows.len() >= FEWEST_GIVENS
        && common(&|row| row.matches(char::is_numeric).count()) == Some(3)
    {
        Some(TRIPLES)
    } else if let Some(variant) = sides.find_map(Variant::of_side) {
        Some(variant.into())
    } else if rows.len() == 21 && Cut::Symbols.cells(rows[7]).len() == 21 {
        Some(Variant::Samurai.into())
    } else if rows.len() > 6 && rows[..7].iter().all(has_spaces) {
        Some(Cause::SpacesAsBlanks)
    } else {
        // In a list, a line holds a whole grid.
        let squares = common(&|row| words(row).map(str::len).max().unwrap_or(0))?;
        Some(Cause::length(squares)).filter(|cause| matches!(cause, Cause::Variant(_)))
    }
}
