//! A JSON value as one board: a string, 81 values, or nine rows.

use super::value::{List, Value};
use crate::rules::sudoku::format::error::Cause;
use crate::rules::sudoku::format::kind::Kind;
use crate::rules::sudoku::format::squares::{self, Square, Squares};
use crate::rules::sudoku::format::text;

/// A cause, and the part of the file that has it.
pub type Fault<'a> = (Cause, &'a str);

/// No kind of puzzle has more squares than this, or a longer row.
const MOST_SQUARES: usize = 625;
const LONGEST_ROW: usize = 25;

/// `None` if the value is not shaped like a board at all, though it may hold some.
pub fn read<'a>(json: &'a str, value: &Value<'a>) -> Option<Result<Squares, Fault<'a>>> {
    match value {
        Value::Text(text) => Some(text::board(text)?.map_err(|cause| (cause, json))),
        Value::List(list) => match items(*list, MOST_SQUARES, is_square) {
            Some(values) => Some(flat(json, &values)),
            None => Some(table(&items(*list, LONGEST_ROW, |item| {
                row(item).is_some()
            })?)),
        },
        Value::Object(_) => None,
    }
}

/// The items of a list that has from 2 to `most`, all of which `fit`.
fn items(list: List<'_>, most: usize, fits: impl Fn(&str) -> bool) -> Option<Vec<&str>> {
    let mut items = Vec::new();
    let mut all_fit = true;
    list.each_while(|item| {
        all_fit = items.len() < most && fits(item);
        items.push(item);
        all_fit
    });
    (all_fit && items.len() > 1).then_some(items)
}

fn is_square(json: &str) -> bool {
    json.len() <= 5 && !json.starts_with(['[', '{'])
}

/// The squares of a short list or a short string, each with its place in the file.
fn row(json: &str) -> Option<Vec<Result<Square, Fault<'_>>>> {
    if json.starts_with('{') {
        return None;
    }
    match Value::parse(json) {
        Value::List(list) => Some(
            items(list, LONGEST_ROW, is_square)?
                .into_iter()
                .map(square)
                .collect(),
        ),
        Value::Text(text) if text.len() <= LONGEST_ROW => {
            let symbols = text.chars().filter(|c| !matches!(c, ' ' | ',' | '|'));
            Some(
                symbols
                    .map(|c| Square::from_symbol(c).map_err(|cause| (cause, json)))
                    .collect(),
            )
        }
        _ => None,
    }
}

fn square(json: &str) -> Result<Square, Fault<'_>> {
    let word = json.trim_matches('"').trim();
    match Square::from_word(word) {
        Ok(square @ (Square::Blank | Square::Given(_))) => Ok(square),
        _ => Err((Cause::stray(word), json)),
    }
}

fn flat<'a>(json: &'a str, values: &[&'a str]) -> Result<Squares, Fault<'a>> {
    if values.len() != 81 {
        return Err((squares::wrong_length(values.len()), json));
    }
    let mut squares = [Square::Blank; 81];
    for (place, value) in squares.iter_mut().zip(values) {
        *place = square(value)?;
    }
    Ok(squares)
}

fn table<'a>(lines: &[&'a str]) -> Result<Squares, Fault<'a>> {
    let rows: Vec<_> = lines.iter().filter_map(|line| row(line)).collect();
    let count = rows.len();
    if let Some(kind) = Kind::of_side(count).filter(|_| rows.iter().all(|row| row.len() == count)) {
        return Err((Cause::OtherKind(kind), lines[0]));
    }
    if let Some((row, line)) = rows.iter().zip(lines).find(|(row, _)| row.len() != 9) {
        return Err((Cause::RowLength(row.len()), line));
    }
    match count {
        ..9 => return Err((Cause::MissingRows(count), lines[count - 1])),
        10.. => return Err((Cause::ExtraRows(count), lines[9])),
        9 => {}
    }
    let mut squares = [Square::Blank; 81];
    for (place, square) in squares.iter_mut().zip(rows.into_iter().flatten()) {
        *place = square?;
    }
    Ok(squares)
}
