//! Rows as one grid. Its rows and its columns shed their labels and margins in the same way.

use super::row::{self, Shape};
use super::table::{self, Table, are_labels};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::squares::{self, BLANKS};
use crate::rules::sudoku::format::{Cause, ReadError};
use crate::rules::sudoku::{Cell, House};

/// The columns in which walls stand, if they are written with a symbol that could be a blank.
const WALLS: [&[usize]; 3] = [&[3, 7], &[0, 10], &[0, 4, 8, 12]];

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    pub shape: Shape,
    /// How strongly it is parted from the row above: a rule counts 1 and an empty line 3.
    pub gap: u8,
}

impl Row<'_> {
    /// Whether it could be a rule or a margin, even in a grid with such blanks.
    pub fn is_spare(&self) -> bool {
        matches!(self.shape, Shape::Blanks(blank) if blank != Some('.'))
    }

    fn numbers_columns(&self) -> bool {
        let cells = Vec::from_iter(
            row::cut(self.text)
                .into_iter()
                .filter(|cell| !cell.is_empty()),
        );
        matches!(cells.len(), 9 | 10) && are_labels(&cells[cells.len() - 9..])
    }
}

/// Markdown's tables must have a header, if only an empty one.
pub fn has_empty_header(rows: &[Row<'_>]) -> bool {
    matches!(rows, [top, next, ..] if top.is_spare() && top.text.contains('|') && next.gap == 1)
}

/// The rows of one grid, without its column numbers and margins.
pub fn nine<'a>(mut rows: &[Row<'a>]) -> Option<[Row<'a>; 9]> {
    let top = rows.iter().position(|row| !row.is_spare()).unwrap_or(0);
    if let [header, rest @ ..] = &rows[top..]
        && rest.len() >= 9
        && rest[0].text != header.text
        && header.numbers_columns()
    {
        let has_footer = rest.len() > 9 && rest[rest.len() - 1].text == header.text;
        rows = &rest[..rest.len() - usize::from(has_footer)];
    } else if rows.len() == 10 && has_empty_header(rows) {
        rows = &rows[1..];
    }
    let used = Vec::from_iter(rows.iter().map(|row| !row.is_spare()));
    Some(window(&used)?.map(|index| rows[index]))
}

/// The board of these rows. With `only_marks`, a group of digits is marks in any grid.
pub fn read(rows: &[Row<'_>], only_marks: bool) -> Result<Board, ReadError> {
    let nine = nine(rows);
    // The first rows show what is wrong with a great many.
    let mut rows = nine
        .as_ref()
        .map_or(&rows[..rows.len().min(1000)], |nine| nine);
    let has_header = rows.len() > 1 && rows[0].numbers_columns() && !rows[1].numbers_columns();
    let mut table = table::cut(&Vec::from_iter(rows.iter().map(|row| row.text)));
    if has_header && table[0].len() < table[1].len() {
        (rows, table) = (&rows[1..], table.split_off(1));
    }
    let at = |(row, cause): (usize, Cause)| cause.at(rows[row].line);
    let has_margin = rows[0].is_spare() || rows[rows.len() - 1].is_spare();
    if rows.len() > 9 && has_margin && rows.iter().filter(|row| !row.is_spare()).count() < 9 {
        return Err(at((0, Cause::Margin("rows"))));
    }
    let table = squares_of(table).map_err(at)?;
    let board = squares::table(&table, |word| squares::from_word(word)).map_err(at)?;
    let stray = |cell: Cell| at((cell.row(), Cause::stray(table[cell.row()][cell.column()])));
    // Column numbers that clash with the eight rows below them are not the first row.
    if has_header
        && board
            .digits()
            .duplicates()
            .intersects(House::row(0).cells())
    {
        Err(at((8, Cause::MissingRows(8))))
    } else if only_marks {
        Ok(board)
    } else {
        squares::settle_marks(board).map_err(stray)
    }
}

/// The table without the columns that hold no squares.
fn squares_of(mut table: Table<'_>) -> Result<Table<'_>, (usize, Cause)> {
    // A grid has one kind of blank: where they are written, an empty field is only spacing.
    let is_blank = |word: &&str| word.len() == 1 && word.starts_with(BLANKS);
    if table.iter().any(|row| row.iter().skip(1).any(is_blank)) {
        let padded = table.iter_mut().filter(|row| row.len() > 9);
        padded.for_each(|row| row.retain(|word| !word.is_empty()));
    }
    let share = |width: &usize| table.iter().filter(|row| row.len() == *width).count();
    let width = table.iter().map(Vec::len).max_by_key(share).unwrap_or(0);
    if width <= 9 {
        return Ok(table);
    } else if let Some(row) = table.iter().position(|row| row.len() != width) {
        let length = (table[row].len() + 9).saturating_sub(width);
        return Err((row, Cause::RowLength(length)));
    }
    let column = |index: usize| Vec::from_iter(table.iter().map(|row| row[index]));
    let is_wall = |&index: &usize| {
        ["*", "+", "-", "."]
            .iter()
            .any(|wall| column(index).iter().all(|word| word == wall))
    };
    let are_walls = |walls: &&[usize]| width == 9 + walls.len() && walls.iter().all(is_wall);
    let walls = WALLS.into_iter().find(are_walls).unwrap_or_default();
    let is_used = |&index: &usize| column(index).iter().any(|word| !word.is_empty());
    let left = (0..width)
        .find(is_used)
        .filter(|&left| are_labels(&column(left)));
    let has_right = left.is_some_and(|left| left + 10 < width && column(left) == column(width - 1));
    let inside = left.map_or(0, |left| left + 1)..width - usize::from(has_right);
    let columns = Vec::from_iter(inside.filter(|index| !walls.contains(index)));
    let used = Vec::from_iter(columns.iter().map(is_used));
    match (window(&used), used.iter().filter(|&&used| used).count()) {
        (Some(nine), _) => Ok(table
            .iter()
            .map(|row| nine.map(|n| row[columns[n]]).into())
            .collect()),
        (None, ..9) if used.len() > 9 => Err((0, Cause::Margin("columns"))),
        (None, _) => Err((0, Cause::RowLength(used.len()))),
    }
}

/// Which nine of a table's rows or columns are the grid's, if the `used` ones leave no doubt.
fn window(used: &[bool]) -> Option<[usize; 9]> {
    let first = used.iter().position(|&used| used).unwrap_or(0);
    let end = used
        .iter()
        .rposition(|&used| used)
        .map_or(0, |last| last + 1);
    let places: [usize; 9] = match (used.len(), end - first, first) {
        (9, ..) | (10.., 1..9, 0) => std::array::from_fn(|n| n),
        (_, 9, _) => std::array::from_fn(|n| first + n),
        // With a space between boxes, or between all squares.
        (_, 11, _) => std::array::from_fn(|n| first + n + n / 3),
        (_, 17, _) => std::array::from_fn(|n| first + 2 * n),
        _ => return None,
    };
    let is_kept = |index: usize| !used[index] || places.contains(&index);
    (first..end).all(is_kept).then_some(places)
}
