//! The plain format: nine rows of nine symbols, a digit for a given and `X` for a blank.

use super::lines::lines;
use crate::rules::sudoku::{Cell, Digit, Grid};

/// The grid of a text that is exactly this, but for whitespace and empty lines.
pub(super) fn read(text: &str) -> Option<Grid> {
    let mut grid = Grid::BLANK;
    let mut rows = lines(text).filter(|line| !line.trim().is_empty());
    for row in 0..9 {
        let mut symbols = rows.next()?.chars().filter(|c| !c.is_whitespace());
        for column in 0..9 {
            grid[Cell::at(row, column)] = match symbols.next()? {
                'X' | 'x' => None,
                symbol => Some(Digit::from_char(symbol)?),
            };
        }
        if symbols.next().is_some() {
            return None;
        }
    }
    rows.next().is_none().then_some(grid)
}

/// Nine lines of nine symbols, with one space between them.
#[cfg(any(test, feature = "web"))]
pub fn write(grid: &Grid) -> String {
    let square = |cell: Cell| {
        let gap = if cell.column() == 8 { '\n' } else { ' ' };
        [grid[cell].map_or('X', Digit::to_char), gap]
    };
    Cell::all().flat_map(square).collect()
}
