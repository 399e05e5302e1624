//! Nine rows as a grid. All nine must be written in the same way, so that a damaged row cannot
//! pass for a whole one in another layout.

use std::cmp::Reverse;

use super::block::{Row, window};
use super::labels;
use super::shape::Shape;
use super::split::{self, Cut, Split};
use crate::rules::sudoku::House;
use crate::rules::sudoku::format::error::{Cause, ReadError};
use crate::rules::sudoku::format::squares::{self, Square, Squares};

/// Why one way of reading failed.
struct Failure {
    row: usize,
    cause: Cause,
    /// How many rows were whole. The way that read most has the truest complaint.
    whole: usize,
}

pub fn read(rows: &[Row<'_>; 9], marks: bool) -> Result<Squares, ReadError> {
    let tidy = rows.each_ref().map(|row| split::tidy(row.text));
    let texts = tidy.each_ref().map(|text| split::uncommented(text));
    let unlabelled = labels::strip(&texts);
    let mut failures = Vec::new();
    for texts in unlabelled.as_deref().into_iter().chain([&texts[..]]) {
        for split in Split::ALL {
            match attempt(texts, split, marks) {
                Some(Ok(squares)) if lacks_a_row(rows, &squares) => {
                    return Err(Cause::MissingRows(8).at(rows[8].line()));
                }
                Some(Ok(squares)) => return Ok(squares),
                Some(Err(failure)) => failures.push(failure),
                None => {}
            }
        }
    }
    let best = failures
        .into_iter()
        .min_by_key(|failure| Reverse(failure.whole));
    let (cause, row) = best.map_or((Cause::NoPuzzle, 0), |failure| (failure.cause, failure.row));
    Err(cause.at(rows[row].line()))
}

/// Whether the first row is really the column numbers, as it clashes with the rows below.
fn lacks_a_row(rows: &[Row<'_>; 9], squares: &Squares) -> bool {
    rows[0].shape == Shape::Count
        && rows[1].shape != Shape::Count
        && squares::digits(squares)
            .duplicates()
            .intersects(House::row(0).cells())
}

fn attempt(texts: &[&str], split: Split, marks: bool) -> Option<Result<Squares, Failure>> {
    let cuts: Vec<Cut> = texts
        .iter()
        .map(|text| split.cut(text))
        .collect::<Option<_>>()?;
    let is_table = matches!(split, Split::Fields(_) | Split::Bars);
    // A table may have margins, so its rows need only be as wide as most of them are.
    let share = |width: &usize| cuts.iter().filter(|cut| cut.count == *width).count();
    let usual = cuts.iter().map(|cut| cut.count).max_by_key(share);
    let width = usual
        .filter(|&width| is_table && width > 9 && width == cuts[0].squares.len())
        .unwrap_or(9);
    let mut faults = cuts
        .iter()
        .enumerate()
        .filter_map(|(row, cut)| Some((row, cut_fault(cut, width)?)));
    if let Some((row, cause)) = faults.next() {
        return Some(Err(Failure {
            row,
            cause,
            whole: 8 - faults.count(),
        }));
    }
    let square =
        |row: usize, column: usize| cuts[row].squares[column].clone().unwrap_or(Square::Blank);
    let used: Vec<bool> = (0..width)
        .map(|column| (0..9).any(|row| square(row, column) != Square::Blank))
        .collect();
    // A margin is empty: a column of written blanks is one too many.
    let has_symbols = |text: &&str| {
        split::words(text).any(|word| word.len() == 1 && word.starts_with(squares::is_blank))
    };
    let used = match split {
        Split::Fields(delimiter) if width > 9 && texts.iter().any(has_symbols) => {
            written(texts, delimiter, width)
        }
        Split::Bars if width > 9 => vec![true; width],
        _ => used,
    };
    let Some(columns) = window(&used) else {
        let has_margin = used.iter().filter(|&&used| used).count() < 9;
        let cause = if has_margin {
            Cause::Margin("columns")
        } else {
            Cause::RowLength(width)
        };
        return Some(Err(Failure {
            row: 0,
            cause,
            whole: if has_margin { 9 } else { 0 },
        }));
    };
    let squares = std::array::from_fn(|index| square(index / 9, columns[index % 9]));
    Some(match squares::doubtful_marks(&squares).filter(|_| !marks) {
        Some((cell, marks)) => Err(Failure {
            row: cell.row(),
            cause: Cause::stray(&marks.to_string()),
            whole: 8,
        }),
        None => Ok(squares),
    })
}

/// The columns of a table in which anything is written.
fn written(texts: &[&str], delimiter: char, width: usize) -> Vec<bool> {
    let mut written = vec![false; width];
    for text in texts {
        for (written, field) in written.iter_mut().zip(text.split(delimiter)) {
            *written |= !split::field(field).is_empty();
        }
    }
    written
}

fn cut_fault(cut: &Cut, width: usize) -> Option<Cause> {
    let stray = cut.squares.iter().find_map(|square| square.clone().err());
    stray.or(match cut.count {
        count if count == width => None,
        count @ ..=30 => Some(Cause::RowLength((count + 9).saturating_sub(width))),
        count => Some(Cause::Length(count)),
    })
}

/// The fault of a row that is not whole however it is read.
pub fn fault(row: &Row<'_>) -> Option<ReadError> {
    let tidy = split::tidy(row.text);
    let text = split::uncommented(&tidy);
    let text = labels::strip_name(text).unwrap_or(text);
    // A numbered row has one square more, but a wall or a colon after the first.
    let is_numbered = text
        .trim_start()
        .get(1..)
        .is_some_and(|rest| rest.trim_start().starts_with(['|', ':', ')']));
    let is_whole = |split: Split| {
        split.cut(text).is_some_and(|cut| {
            let has_margin = matches!(split, Split::Fields(_)) && cut.count > 9;
            let width = if has_margin || (is_numbered && cut.count == 10) {
                cut.count
            } else {
                9
            };
            cut_fault(&cut, width).is_none()
        })
    };
    if Split::ALL.into_iter().any(is_whole) {
        return None;
    }
    let delimiter = [',', ';']
        .into_iter()
        .find(|&delimiter| text.contains(delimiter));
    let cut = delimiter.map_or(Split::Symbols, Split::Fields).cut(text)?;
    Some(cut_fault(&cut, 9)?.at(row.line()))
}
