//! A run of rows, and where the grids in it begin and end.

use super::cut::words;
use super::labels::numbers_columns;
use super::shape::Shape;
use crate::rules::sudoku::format::squares::{self, BLANKS, is_symbol};

const WIDEST_GAP: u8 = 12;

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
        matches!(self.shape, Shape::Blanks(None | Some('-' | '*' | '_')))
    }
}

pub fn has_margin(rows: &[Row<'_>]) -> bool {
    rows[0].is_spare() || rows[rows.len() - 1].is_spare()
}

/// Whether a line of this shape would add nothing to a gap that is as wide as any can be.
pub fn is_idle(lines: &[Row<'_>], shape: Shape) -> bool {
    let is_filler = |shape| matches!(shape, Shape::Empty | Shape::Rule);
    let last = lines.last_chunk::<{ WIDEST_GAP as usize }>();
    is_filler(shape) && last.is_some_and(|last| last.iter().all(|line| is_filler(line.shape)))
}

/// The rows among rows, rules and empty lines, each with the gap above it.
///
/// A line of dashes is a row only in a grid whose blanks are dashes; so for every blank.
pub fn rows(mut lines: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let sure = lines.iter().filter(|line| line.shape == Shape::Row);
    let lacks_rows = sure.clone().count() % 9 > 0 || sure.clone().next().is_none();
    // Neither the column number `0` nor the `.0` of `5.0` is a blank.
    let is_run =
        |word: &&str| word.chars().all(is_symbol) && squares::number(word).is_none_or(|n| n == 0);
    let squares = sure.filter(|row| !numbers_columns(row.text));
    let squares = squares.flat_map(|row| words(row.text));
    let symbols = String::from_iter(squares.filter(is_run));
    let used = Vec::from_iter(BLANKS.into_iter().filter(|&blank| symbols.contains(blank)));
    let mut gap = 0;
    lines.retain_mut(|line| {
        let is_row = match line.shape {
            Shape::Blanks(None) => used.is_empty(),
            Shape::Blanks(Some(blank)) if used.contains(&blank) => true,
            Shape::Blanks(Some('.')) => used.is_empty() || lacks_rows,
            Shape::Blanks(Some(_)) => used.is_empty() && lacks_rows,
            shape => shape == Shape::Row,
        };
        if is_row {
            line.gap = std::mem::take(&mut gap);
        } else {
            gap = WIDEST_GAP.min(gap + if line.shape == Shape::Empty { 3 } else { 1 });
        }
        is_row
    });
    lines
}

/// Calls back with the rows of each grid, whole or damaged. `words` are the numbers of the nearest
/// lines of words, above and below.
pub fn each_grid(rows: &[Row<'_>], words: [usize; 2], found: &mut dyn FnMut(&[Row<'_>])) {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    let between_gaps = || rows.chunk_by(|_, next| next.gap < widest);
    let has_header = rows.iter().take(2).any(|row| numbers_columns(row.text));
    let between_headers = || rows.chunk_by(|_, next| !numbers_columns(next.text));
    let between_margins = || rows.split(Row::is_spare).filter(|part| !part.is_empty());
    // A lone row beside nine could be the grid's first or last, unless it belongs with words.
    let is_by_words = |row: &Row<'_>| words.iter().any(|&n| n > 0 && n.abs_diff(row.line) == 1);
    let is_ten =
        rows.len() == 10 && !between_gaps().any(|part| matches!(part, [row] if is_by_words(row)));
    if let Some(nine) = nine(rows, words[1]) {
        found(&nine);
    } else if let Some(size) = period(rows) {
        rows.chunks(size).for_each(|grid| found(&grid[..9]));
    } else if rows.len() > 18 && has_header && between_headers().count() > 1 {
        between_headers().for_each(|rows| each_grid(rows, words, found));
    } else if widest > 0 && !is_ten && between_gaps().any(|part| part.len() > 6) {
        between_gaps().for_each(|rows| each_grid(rows, words, found));
    } else if between_margins().all(|part| part.len() == 9) {
        between_margins().for_each(found);
    } else if rows.len() > usize::from(has_header) && rows.iter().any(|row| row.shape == Shape::Row)
    {
        found(rows);
    }
}

/// The rows of one grid, without its column numbers and margins.
fn nine<'a>(mut rows: &[Row<'a>], words_below: usize) -> Option<[Row<'a>; 9]> {
    let top = rows.iter().position(|row| !row.is_spare()).unwrap_or(0);
    if let [header, rest @ ..] = &rows[top..]
        && rest.len() >= 9
        && rest[0].text != header.text
        && numbers_columns(header.text)
    {
        let has_footer = rest.len() > 9 && rest[rest.len() - 1].text == header.text;
        rows = &rest[..rest.len() - usize::from(has_footer)];
    } else if let [header, next, .., last] = rows
        && header.is_spare()
        && header.text.contains('|')
        && next.gap == 1
        && (rows.len() == 10 || last.line + 1 == words_below)
    {
        // Markdown's tables must have a header, if only an empty one. It must not make up for a
        // ninth row that was garbled into words.
        rows = &rows[1..];
    }
    let used = Vec::from_iter(rows.iter().map(|row| !row.is_spare()));
    Some(window(&used)?.map(|index| rows[index]))
}

/// The distance from grid to grid, if the rows are several whole grids evenly parted.
fn period(rows: &[Row<'_>]) -> Option<usize> {
    let joints = || rows.get(8..).unwrap_or_default().windows(2).step_by(9);
    let is_parted = joints().all(|joint| joint[1].gap > 0);
    let are_ruled_alike = || (9..rows.len()).all(|n| n % 9 == 0 || rows[n].gap == rows[n - 9].gap);
    // Where two grids touch, a spare row could be a rule between them.
    let are_touching = || are_ruled_alike() && !joints().flatten().any(Row::is_spare);
    let has_margins = rows.iter().skip(9).step_by(10).all(Row::is_spare);
    let is_anchored = |grid: &[Row<'_>]| !grid[0].is_spare() || !grid[8].is_spare();
    let is_header = |(n, row): (usize, &Row<'_>)| n % 9 > 0 && numbers_columns(row.text);
    match (rows.len() % 9, rows.len() % 10) {
        _ if rows.len() <= 10 || rows.iter().enumerate().any(is_header) => None,
        (0, _) if is_parted || are_touching() => Some(9),
        (_, 9 | 0) if has_margins && rows.chunks(10).all(is_anchored) => Some(10),
        _ => None,
    }
}

/// Which nine of a table's rows or columns are the grid's, if the `used` ones leave no doubt.
pub fn window(used: &[bool]) -> Option<[usize; 9]> {
    let first = used.iter().position(|&used| used).unwrap_or(0);
    let last = used.iter().rposition(|&used| used);
    let span = last.map_or(0, |last| last + 1 - first);
    let places: [usize; 9] = match (used.len(), span, first) {
        (9, ..) | (10.., 1..9, 0) => std::array::from_fn(|n| n),
        // These may as well be the middle of eleven, with a space between boxes.
        (11.., 9, 1..) if !used[first + 2] && !used[first + 6] => return None,
        (_, 9, _) => std::array::from_fn(|n| first + n),
        // With a space between boxes, or between all squares.
        (_, 11, _) => std::array::from_fn(|n| first + n + n / 3),
        (_, 17, _) => std::array::from_fn(|n| first + 2 * n),
        _ => return None,
    };
    let is_kept = |index: usize| !used[index] || places.contains(&index);
    (first..first + span).all(is_kept).then_some(places)
}
