//! A position as forums write it.

use super::position::Position;
use crate::rules::sudoku::Cell;

/// A ruled grid in which each square holds its digit, or else its candidates.
pub fn pencil_grid(position: &Position) -> String {
    let square = |row, column| {
        let cell = Cell::at(row, column);
        match position.grid()[cell] {
            Some(digit) => digit.to_string(),
            None if position.digits(cell).is_empty() => ".".into(),
            None => position.digits(cell).to_string(),
        }
    };
    let width = |column| {
        (0..9)
            .map(|row| square(row, column).len())
            .fold(0, usize::max)
    };
    let widths: [usize; 9] = std::array::from_fn(width);
    let rule = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + 4) + "+";
    let rule = format!("+{}\n", widths.chunks(3).map(rule).collect::<String>());

    let mut text = String::new();
    for cell in Cell::all() {
        let (row, column) = (cell.row(), cell.column());
        if column == 0 && row % 3 == 0 {
            text += &rule;
        }
        let before = if column % 3 == 0 { "| " } else { "" };
        let after = if column == 8 { "|\n" } else { "" };
        text += &format!("{before}{:1$} {after}", square(row, column), widths[column]);
    }
    text + &rule
}
