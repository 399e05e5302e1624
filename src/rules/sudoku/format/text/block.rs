//! A run of rows, and where the grids in it begin and end.

use super::grid::{self, Row};
use super::row::{self, Shape};
use crate::rules::sudoku::format::squares::BLANKS;

const WIDEST_GAP: u8 = 12;

/// The rows of each grid, whole or damaged, in a run of rows, rules and empty lines.
/// `words` are the numbers of the nearest lines of words, above and below.
pub fn grids<'a>(lines: &[Row<'a>], words: [usize; 2]) -> Vec<Vec<Row<'a>>> {
    let mut grids = Vec::new();
    part(&rows(lines), words, &mut grids);
    grids
}

/// A line of dashes is a row only in a grid whose blanks are dashes; so for every blank.
fn rows<'a>(lines: &[Row<'a>]) -> Vec<Row<'a>> {
    let sure = lines.iter().filter(|line| line.shape == Shape::Row);
    // Neither the row label `0` nor the `.0` of `5.0` is a blank.
    let is_blank = |&(place, word): &(usize, &str)| word.len() == 1 && (place, word) != (0, "0");
    let words = sure
        .clone()
        .flat_map(|row| row::cut(row.text).into_iter().enumerate());
    let symbols: String = words.filter(is_blank).map(|(_, word)| word).collect();
    let used = Vec::from_iter(BLANKS.into_iter().filter(|&blank| symbols.contains(blank)));
    let lacks_rows = symbols.is_empty() || !sure.count().is_multiple_of(9);
    let (mut rows, mut gap) = (Vec::new(), 0);
    for line in lines {
        let is_row = match line.shape {
            Shape::Blanks(blank) if used.is_empty() => {
                lacks_rows || matches!(blank, None | Some('.'))
            }
            Shape::Blanks(_) => line.text.contains(&used[..]),
            shape => shape == Shape::Row,
        };
        rows.extend(is_row.then_some(Row { gap, ..*line }));
        let width = if line.shape == Shape::Empty { 3 } else { 1 };
        gap = if is_row {
            0
        } else {
            WIDEST_GAP.min(gap + width)
        };
    }
    rows
}

fn part<'a>(rows: &[Row<'a>], words: [usize; 2], grids: &mut Vec<Vec<Row<'a>>>) {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let between_gaps = || rows.chunk_by(|_, next| next.gap < widest);
    let between_margins = || rows.split(Row::is_spare).filter(|part| !part.is_empty());
    // A lone row beside nine could be the grid's first or last, unless it belongs with words.
    let is_by_words = |row: &Row<'_>| {
        words
            .iter()
            .any(|&line| line > 0 && line.abs_diff(row.line) == 1)
    };
    let is_ten = rows.len() == 10
        && rows.iter().all(|row| row::cut(row.text).len() == 9)
        && !between_gaps().any(|part| matches!(part, [row] if is_by_words(row)));
    if grid::nine(rows).is_some() {
        grids.push(rows.into());
    } else if let Some(size) = period(rows) {
        grids.extend(rows.chunks(size).map(|grid| grid[..9].into()));
    } else if widest > 0 && !is_ten && between_gaps().any(|part| part.len() > 6) {
        between_gaps().for_each(|rows| part(rows, words, grids));
    } else if between_margins().all(|part| part.len() == 9) {
        grids.extend(between_margins().map(Vec::from));
    } else if rows.iter().any(|row| row.shape == Shape::Row) {
        grids.push(rows.into());
    }
}

/// The distance from grid to grid, if the rows are several whole grids evenly parted.
fn period(rows: &[Row<'_>]) -> Option<usize> {
    let joints = || rows.get(8..).unwrap_or_default().windows(2).step_by(9);
    // Where two grids touch, a spare row could be a rule between them.
    let is_unbroken =
        rows.iter().skip(1).all(|row| row.gap == 0) && !joints().flatten().any(Row::is_spare);
    let is_parted = joints().all(|joint| joint[1].gap > 0);
    let has_margins = rows.iter().skip(9).step_by(10).all(Row::is_spare);
    let is_anchored = |grid: &[Row<'_>]| !grid[0].is_spare() || !grid[8].is_spare();
    match rows.len() {
        ..=10 => None,
        count if count % 9 == 0 && (is_unbroken || is_parted) => Some(9),
        count if matches!(count % 10, 9 | 0) && has_margins && rows.chunks(10).all(is_anchored) => {
            Some(10)
        }
        _ => None,
    }
}
