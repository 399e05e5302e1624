//! Says what a text is that holds no puzzle. These layouts are rare, and get only a true refusal.

use super::cut::{Cut, words};
use super::shape::{Shape, has_word};
use super::tidy;
use crate::rules::sudoku::format::lines::{excerpt, lines};
use crate::rules::sudoku::format::programs::Address;
use crate::rules::sudoku::format::squares::{FEWEST_GIVENS, TRIPLES, count_digits};
use crate::rules::sudoku::format::{Cause, OtherFormat, ReadError, Variant};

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
        Cause::NoPuzzle | Cause::UnknownLayout(_) | Cause::UnknownCode | Cause::WordTooLong
    );
    let cause = match fault.cause {
        Cause::Variant(_) => return None,
        Cause::RowLength(_) if line.contains(char::REPLACEMENT_CHARACTER) => Cause::Encoding,
        _ if is_unknown && (has("<td") || has("<html")) => Cause::OtherFormat(OtherFormat::WebPage),
        _ if is_unknown && has("\\begin{") => Cause::OtherFormat(OtherFormat::Latex),
        Cause::WordTooLong => return None,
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
    if are_triples(rows) {
        Some(TRIPLES)
    } else if let Some(variant) = sides.find_map(Variant::of_side) {
        Some(variant.into())
    } else if rows.len() == 21 && Cut::Symbols.cells(rows[7]).len() == 21 {
        Some(Variant::Samurai.into())
    } else if has_spaces_for_blanks(rows) {
        Some(Cause::SpacesAsBlanks)
    } else {
        // In a list, a line holds a whole grid.
        let squares = common(&|row| words(row).map(str::len).max().unwrap_or(0))?;
        Some(Cause::length(squares)).filter(|cause| matches!(cause, Cause::Variant(_)))
    }
}

/// Whether the numbers are a row, a column and a digit for each square, however they are written:
/// one square a line, or any number a line in the order of the squares.
fn are_triples(rows: &[&str]) -> bool {
    let is_one_square = |row: &&str| row.matches(char::is_numeric).count() == 3;
    let are_in_order = |is_number: fn(&u8) -> bool| {
        let numbers = Vec::from_iter(rows.concat().bytes().filter(is_number));
        let (squares, rest) = numbers.as_chunks::<3>();
        rest.is_empty()
            && squares.len() >= FEWEST_GIVENS
            && (squares.is_sorted_by(|a, b| (a[0], a[1]) < (b[0], b[1]))
                || squares.is_sorted_by(|a, b| (a[1], a[0]) < (b[1], b[0])))
    };
    (rows.len() >= FEWEST_GIVENS && rows.iter().all(is_one_square))
        || are_in_order(u8::is_ascii_digit)
        || are_in_order(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'J'))
}

/// Whether there are only digits, spaces and the walls of boxes, and too few digits for full rows.
fn has_spaces_for_blanks(rows: &[&str]) -> bool {
    let has_no_blank = |row: &&str| {
        row.matches('|').count() <= 4 && row.chars().all(|c| matches!(c, '1'..='9' | ' ' | '|'))
    };
    let digits = Vec::from_iter(rows.iter().map(|row| count_digits(row)));
    let is_line = (FEWEST_GIVENS..70).contains(&digits[0]) && rows[0].contains("  ");
    let short_rows = digits.iter().take(9).filter(|&&count| count < 8).count();
    rows.iter().take(7).all(has_no_blank) && (is_line || short_rows > 5)
}
