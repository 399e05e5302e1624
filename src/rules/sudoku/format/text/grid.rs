//! Rows as one grid. All must be written in one way, so that a damaged row cannot pass for a whole
//! one in another layout.

use std::cmp::Reverse;

use super::block::{self, Row};
use super::cut::Cut;
use super::labels::{self, numbers_columns};
use crate::rules::sudoku::Cell;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{Cause, ReadError, squares};

/// The columns in which walls stand, if they are written with a symbol that could be a square.
const WALLS: [&[usize]; 3] = [&[3, 7], &[0, 10], &[0, 4, 8, 12]];

type Table<'a> = Vec<Vec<&'a str>>;

/// The index of a row, and what is wrong with it.
type Fault = (usize, Cause);

/// The board of these rows. With `only_marks`, a group of digits is marks in any grid.
pub fn read(rows: &[Row<'_>], only_marks: bool) -> Result<Board, ReadError> {
    // The first rows show what is wrong with a great many.
    let lines = Vec::from_iter(rows.iter().take(1000).map(|row| row.text));
    let used = rows.iter().filter(|row| !row.is_spare());
    if rows.len() > 9 && block::has_margin(rows) && used.count() < 9 {
        return Err(Cause::MarginRows.at(rows[0].line));
    }
    let board = read_lines(&lines, only_marks);
    // Column numbers that clash with the rows below them are not the first row.
    let fits = |board: &Board| {
        !board
            .digits()
            .duplicates()
            .iter()
            .any(|cell| cell.row() == 0)
    };
    let has_header = lines.len() > 1 && numbers_columns(lines[0]) && !numbers_columns(lines[1]);
    if has_header && !board.as_ref().is_ok_and(fits) {
        return read(&rows[1..], only_marks);
    }
    board.map_err(|(row, cause)| cause.at(rows[row].line))
}

/// Tries every cut, with labels and without. If none gives a board, the one that gives the most
/// even rows has the truest complaint.
fn read_lines(lines: &[&str], only_marks: bool) -> Result<Board, Fault> {
    let mut faults = Vec::new();
    for lines in labels::versions(lines) {
        // Most cuts find nothing to cut at, as the first rows show.
        let applies = |cut: Cut| lines.iter().take(2).any(|line| cut.cells(line).len() > 1);
        let cuts = Cut::ALL.into_iter();
        for cut in cuts.filter(|&cut| cut == Cut::Symbols || applies(cut)) {
            let table = Vec::from_iter(lines.iter().map(|line| cut.cells(line)));
            let (even_rows, width) = usual_width(&table);
            // A frame has no margins: wider, its bars may as well be delimiters.
            if cut == Cut::Framed && width > 9 {
                continue;
            }
            match read_table(table, width, only_marks) {
                Ok(board) => return Ok(board),
                Err(fault) => faults.push(((width.min(9), even_rows), fault)),
            }
        }
    }
    faults.sort_by_key(|&(merit, _)| Reverse(merit));
    Err(faults.swap_remove(0).1)
}

/// How many rows have the commonest width, and that width.
fn usual_width(table: &Table<'_>) -> (usize, usize) {
    let share = |width| table.iter().filter(|row| row.len() == width).count();
    let shares = table.iter().map(|row| (share(row.len()), row.len()));
    shares.max().unwrap_or_default()
}

fn read_table(mut table: Table<'_>, width: usize, only_marks: bool) -> Result<Board, Fault> {
    if width > 9 {
        let columns = columns_of_squares(&table, width)?;
        for row in &mut table {
            *row = columns.map(|column| row[column]).into();
        }
    }
    let board = squares::table(&table, |word| squares::from_word(word))?;
    let stray = |cell: Cell| (cell.row(), Cause::stray(table[cell.row()][cell.column()]));
    if only_marks {
        Ok(board)
    } else {
        squares::settle_marks(board).map_err(stray)
    }
}

/// The nine columns of a wider table that are neither walls nor margins.
fn columns_of_squares(table: &Table<'_>, width: usize) -> Result<[usize; 9], Fault> {
    if let Some(row) = table.iter().position(|row| row.len() != width) {
        let length = (table[row].len() + 9).saturating_sub(width);
        return Err((row, Cause::RowLength(length)));
    }
    let is_all = |column: usize, text: &str| table.iter().all(|row| row[column] == text);
    let are_walls = |columns: &&[usize]| {
        let is_wall = |wall: &&str| columns.iter().all(|&column| is_all(column, wall));
        width == 9 + columns.len() && ["*", "+", "-", "."].iter().any(is_wall)
    };
    let walls = WALLS.into_iter().find(are_walls).unwrap_or_default();
    let used = Vec::from_iter((0..width).map(|n| !walls.contains(&n) && !is_all(n, "")));
    block::window(&used).ok_or(match used.iter().filter(|&&used| used).count() {
        ..9 => (0, Cause::MarginColumns),
        count => (0, Cause::RowLength(count)),
    })
}
