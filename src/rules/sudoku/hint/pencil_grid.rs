//! A position as forums write it.

use super::position::Position;
use crate::rules::sudoku::Cell;

/// A ruled grid in which each square holds its digit, or else its candidates.
pub fn pencil_grid(position: &Position) -> String {
    let side = position.layout().side();
    let (box_height, box_width) = position.layout().box_shape().unwrap_or((side, side));
    let width = |column| {
        let lengths = (0..side).map(|row| square(position, Cell::at(row, column)).len());
        lengths.fold(0, usize::max)
    };
    let widths: Vec<usize> = (0..side).map(width).collect();
    let rule = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + box_width + 1) + "+";
    let rule = format!(
        "+{}\n",
        widths.chunks(box_width).map(rule).collect::<String>()
    );

    let mut text = String::new();
    for cell in position.layout().cells() {
        let (row, column) = (cell.row(), cell.column());
        if column == 0 && row % box_height == 0 {
            text += &rule;
        }
        let before = if column % box_width == 0 { "| " } else { "" };
        let after = if column == side - 1 { "|\n" } else { "" };
        text += &format!(
            "{before}{:1$} {after}",
            square(position, cell),
            widths[column]
        );
    }
    text + &rule
}

fn square(position: &Position, cell: Cell) -> String {
    if let Some(digit) = position.grid()[cell] {
        return digit.to_string();
    }
    // A lone digit reads as placed, and a lone mark may be only a jotting, or false. So such a
    // square is given all that the digits allow, and is left with one only if they force it.
    let digits = match position.digits(cell) {
        marks if marks.len() > 1 => marks,
        _ => position.grid().candidates(cell),
    };
    if digits.is_empty() {
        ".".into()
    } else {
        digits.to_string()
    }
}
