//! The plain format: a row a line, with a digit for a given and `X` for a blank. The length of
//! the rows is the size, whose usual boxes are the layout.

use super::lines::lines;
use crate::rules::sudoku::{Digit, Layout, Sudoku};

/// The puzzle of a text that is exactly this, but for whitespace and empty lines.
pub(super) fn read(text: &str) -> Option<Sudoku> {
    let rows = lines(text).filter(|line| !line.trim().is_empty());
    let rows = Vec::from_iter(rows.take(Layout::MAX_SIDE + 1));
    let layout = Layout::of_side(rows.len()).ok()?;
    layout.box_shape()?;
    let mut sudoku = Sudoku::blank(layout);
    let layout = sudoku.layout().clone();
    for (row, line) in rows.into_iter().enumerate() {
        let mut symbols = line.chars().filter(|c| !c.is_whitespace());
        for column in 0..layout.side() {
            sudoku[layout.cell(row, column)?] = match symbols.next()? {
                'X' | 'x' => None,
                symbol => Some(layout.digit_from_char(symbol)?),
            };
        }
        if symbols.next().is_some() {
            return None;
        }
    }
    Some(sudoku)
}

/// The rows, with one space between their symbols.
pub fn write(digits: &Sudoku) -> String {
    let mut text = String::new();
    for cell in digits.layout().cells() {
        let is_last = cell.column() + 1 == digits.layout().side();
        text.push(digits[cell].map_or('X', Digit::to_char));
        text.push(if is_last { '\n' } else { ' ' });
    }
    text
}
