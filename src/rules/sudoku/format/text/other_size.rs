//! Names the size of a grid that is not 9×9, once a text has turned out to hold no puzzle.

use super::{shape, split};
use crate::rules::sudoku::format::error::{Cause, ReadError};
use crate::rules::sudoku::format::kind::Kind;
use crate::rules::sudoku::format::squares::is_symbol;

/// The shape shows in the first lines.
const LINES: usize = 200;

pub fn find(text: &str) -> Option<ReadError> {
    let rows = (1..)
        .zip(text.lines())
        .take(LINES)
        .filter(|(_, line)| line.len() < 1000 && shape::comment(line).is_none());
    let rows: Vec<_> = rows
        .filter_map(|(number, line)| Some((number, widths(&split::tidy(line))?)))
        .collect();
    (0..3).find_map(|way| {
        let mut runs = rows.chunk_by(|a, b| a.1[way] == b.1[way]);
        let square = runs.clone().find_map(|run| {
            let (number, width) = (run[0].0, run[0].1[way]);
            // In a list of puzzles, a line is a whole grid.
            let is_line = way == 0
                && matches!(width, 16 | 36 | 144 | 256 | 625)
                && run.len() == rows.len()
                && run.len() != 16;
            let side = if is_line { width.isqrt() } else { width };
            let is_square =
                is_line || (width > 0 && run.len() % width == 0 && 2 * run.len() > rows.len());
            Some((Kind::of_side(side).filter(|_| is_square)?, number))
        });
        // Five grids that overlap at the corners have a narrow waist between two wide parts.
        let is_samurai = rows.len() == 21 && runs.any(|run| run.len() == 3 && run[0].1[way] == 21);
        let (kind, number) = square.or(is_samurai.then(|| (Kind::Samurai, rows[0].0)))?;
        Some(Cause::OtherKind(kind).at(number))
    })
}

/// A row's width in symbols, in words and in fields. `None` for a rule or a title.
fn widths(line: &str) -> Option<[usize; 3]> {
    let words = split::words(line);
    let symbols = words.clone().flat_map(str::chars);
    let delimiters = [',', ';', '\t'].map(|delimiter| line.matches(delimiter).count());
    let fields = 1 + delimiters.into_iter().max()?;
    let is_title = words.clone().any(|word| {
        word.chars()
            .filter(|&c| c.is_lowercase() && c > 'g' && c != 'x')
            .count()
            > 1
    });
    let is_rule = !symbols.clone().any(|c| c.is_alphanumeric() || c == '.')
        || line.contains("--") && line.contains('+');
    let has_squares = symbols.clone().any(is_symbol) || symbols.clone().count() > 3;
    (!is_title && (fields > 3 || (!is_rule && has_squares)))
        .then(|| [symbols.count(), words.count(), fields])
}
