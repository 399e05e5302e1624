//! A run of rows, and where the grids in it begin and end.

use std::collections::BTreeSet;

use super::shape::{EMPTY_FIELD, Shape};
use super::{rows, split};
use crate::rules::sudoku::format::error::{Cause, ReadError};
use crate::rules::sudoku::format::squares::{Squares, is_blank};

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    number: u32,
    pub shape: Shape,
    /// How strongly it is parted from the row above: a rule counts 1 and an empty line 3.
    gap: u8,
}

impl Row<'_> {
    pub const fn line(&self) -> usize {
        self.number as usize
    }

    /// Whether it could be a rule or a margin, even in a grid with such blanks.
    fn is_spare(&self) -> bool {
        matches!(self.shape, Shape::Blanks(blank) if blank != '.')
    }
}

const WIDEST_GAP: u8 = 12;

/// Takes each grid, or its fault, with its first line.
pub type Sink<'s> = &'s mut dyn FnMut(usize, Result<Squares, ReadError>);

#[derive(Default)]
pub struct Block<'a> {
    rows: Vec<Row<'a>>,
    /// How many of them are surely rows.
    sure: usize,
    gap: u8,
}

impl<'a> Block<'a> {
    /// False if the line is no part of a grid, and so ends the block.
    pub fn push(&mut self, number: usize, text: &'a str, shape: Shape) -> bool {
        match shape {
            Shape::Words => return false,
            Shape::Number if self.is_whole() => return false,
            Shape::Empty => self.gap = WIDEST_GAP.min(self.gap + 3),
            Shape::Rule => self.gap = WIDEST_GAP.min(self.gap + 1),
            Shape::Row | Shape::Number | Shape::Count | Shape::Blanks(_) => {
                self.sure += usize::from(matches!(shape, Shape::Row | Shape::Number));
                let (number, gap) = (number as u32, std::mem::take(&mut self.gap));
                self.rows.push(Row {
                    text,
                    number,
                    shape,
                    gap,
                });
            }
        }
        true
    }

    /// Whether the rows so far could be whole grids.
    pub fn is_whole(&self) -> bool {
        self.sure.next_multiple_of(9) == self.sure
            || self.rows.len() >= self.sure.next_multiple_of(9)
    }

    /// Reads the grids and empties the block. With `marks`, any square may hold several digits.
    pub fn drain(&mut self, marks: bool, sink: Sink<'_>) {
        if !self.rows.is_empty() {
            self.drop_rules();
            Parting { marks, sink }.part(&self.rows);
            self.rows.clear();
        }
        (self.sure, self.gap) = (0, 0);
    }

    /// A line of dashes is a row only in a grid whose blanks are dashes; so for every blank.
    fn drop_rules(&mut self) {
        if self.sure == self.rows.len() {
            return;
        }
        let used = self.blanks_used();
        let lacks_rows = self.sure == 0 || !self.sure.is_multiple_of(9);
        let mut gap = 0;
        self.rows.retain_mut(|row| {
            let is_row = match row.shape {
                Shape::Blanks(blank) if used.is_empty() => lacks_rows || blank == EMPTY_FIELD,
                Shape::Blanks(_) => split::tidy(row.text).contains(|c| used.contains(&c)),
                _ => true,
            };
            row.gap = WIDEST_GAP.min(row.gap + gap);
            gap = if is_row { 0 } else { row.gap + 1 };
            is_row
        });
    }

    /// The symbols for a blank in the rows that have digits.
    fn blanks_used(&self) -> BTreeSet<char> {
        let mut used = BTreeSet::new();
        for row in self.rows.iter().filter(|row| row.shape == Shape::Row) {
            let text = split::tidy(row.text);
            // Neither the row label `0` nor the `.0` of `5.0` is a blank.
            let words = split::words(split::uncommented(&text)).enumerate();
            let words = words.filter(|&(place, word)| {
                (place, word) != (0, "0") && !matches!(word.as_bytes(), [b'1'..=b'9', b'.', b'0'])
            });
            used.extend(
                words
                    .flat_map(|(_, word)| word.chars())
                    .filter(|&c| is_blank(c)),
            );
        }
        used
    }
}

struct Parting<'s> {
    marks: bool,
    sink: Sink<'s>,
}

impl Parting<'_> {
    fn part(&mut self, rows: &[Row<'_>]) {
        if rows.len() != 9
            && rows
                .iter()
                .all(|row| !matches!(row.shape, Shape::Row | Shape::Number))
            && rows.iter().filter(|row| row.shape == Shape::Count).count() < 2
        {
            return;
        }
        if let Some(nine) = nine(rows) {
            return (self.sink)(nine[0].line(), rows::read(&nine, self.marks));
        }
        if let Some(size) = period(rows) {
            return rows
                .chunks(size)
                .for_each(|grid| self.part(&grid[..grid.len().min(9)]));
        }
        let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
        let parts = || rows.chunk_by(move |_, next| next.gap < widest);
        // A lone row beside nine could be the grid's first or last.
        let is_ten = rows.len() == 10 && rows.iter().all(|row| rows::fault(row).is_none());
        if widest > 0 && !is_ten && parts().any(|part| part.len() > 6) {
            return parts().for_each(|part| self.part(part));
        }
        // Grids with a margin between them, none of which has an empty row.
        let parts = || rows.split(Row::is_spare).filter(|part| !part.is_empty());
        if parts().all(|part| part.len() == 9) {
            return parts().for_each(|part| self.part(part));
        }
        (self.sink)(rows[0].line(), Err(miscount(rows)));
    }
}

/// The rows of one grid, without column numbers and margins.
fn nine<'a>(mut rows: &[Row<'a>]) -> Option<[Row<'a>; 9]> {
    if rows.len() > 200 {
        return None;
    }
    if rows.len() > 9
        && let Some(top) = rows.iter().position(|row| !row.is_spare())
        && let [first, second, ..] = &rows[top..]
        && first.shape == Shape::Count
        && second.text != first.text
    {
        rows = &rows[top + 1..];
        if let [grid @ .., last] = rows
            && last.text == first.text
            && grid.len() >= 9
        {
            rows = grid;
        }
    } else if let [header, first, ..] = rows
        && rows.len() == 10
        && header.is_spare()
        && header.text.contains('|')
        && first.gap == 1
    {
        // Markdown's tables must have a header, if only an empty one.
        rows = &rows[1..];
    }
    let used: Vec<bool> = rows.iter().map(|row| !row.is_spare()).collect();
    Some(window(&used)?.map(|index| rows[index]))
}

/// Which nine of a table's rows or columns are the grid's, if the `used` ones leave no doubt.
pub fn window(used: &[bool]) -> Option<[usize; 9]> {
    let first = used.iter().position(|&used| used).unwrap_or(0);
    let end = used
        .iter()
        .rposition(|&used| used)
        .map_or(0, |last| last + 1);
    let from = |start: usize, place: fn(usize) -> usize| {
        let places: [usize; 9] = std::array::from_fn(|n| start + place(n));
        let holds_all = (first..end).all(|index| !used[index] || places.contains(&index));
        (holds_all && places[8] < used.len()).then_some(places)
    };
    match (used.len(), end - first) {
        (9, _) => from(0, |n| n),
        (_, 9) => from(first, |n| n),
        // With a space between boxes, or between all squares.
        (_, 11) => from(first, |n| n + n / 3),
        (_, 17) => from(first, |n| 2 * n),
        (_, ..9) if first == 0 && end > 0 => from(0, |n| n),
        _ => None,
    }
}

/// The distance from grid to grid, if the rows are several whole grids evenly parted.
fn period(rows: &[Row<'_>]) -> Option<usize> {
    let starts = || rows.iter().step_by(9).skip(1);
    let is_unbroken = rows[1..].iter().all(|row| row.gap == 0 && !row.is_spare());
    if rows.len() > 9
        && rows.len().is_multiple_of(9)
        && (is_unbroken || starts().all(|row| row.gap > 0))
    {
        return Some(9);
    }
    let has_margins = rows.len() > 10
        && matches!(rows.len() % 10, 9 | 0)
        && rows.iter().skip(9).step_by(10).all(Row::is_spare);
    (has_margins
        && rows
            .chunks(10)
            .all(|grid| !grid[0].is_spare() || !grid[8].is_spare()))
    .then_some(10)
}

/// Why these rows are not a grid.
fn miscount(rows: &[Row<'_>]) -> ReadError {
    let count = rows.len();
    let has_margin = rows[0].is_spare() || rows[count - 1].is_spare();
    if let Some(fault) = rows.iter().take(30).find_map(rows::fault) {
        fault
    } else if count < 9 {
        Cause::MissingRows(count).at(rows[count - 1].line())
    } else if has_margin && rows.iter().filter(|row| !row.is_spare()).count() < 9 {
        Cause::Margin("rows").at(rows[0].line())
    } else {
        Cause::ExtraRows(count).at(rows[9].line())
    }
}
