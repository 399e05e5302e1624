//! A wrong entry and incomplete marks, explained as a step is.

use super::drawing::Drawing;
use super::explanation::Explanation;
use super::text::Text;
use super::words::mistakes as words;
use crate::rules::sudoku::hint::sets;
use crate::rules::sudoku::{Cell, Cells};

pub fn wrong_entry(cell: Cell) -> Explanation {
    about_squares(Cells::of(cell), words::wrong_entry(cell))
}

pub fn incomplete_marks(cells: Cells) -> Explanation {
    about_squares(cells, words::incomplete_marks(cells))
}

fn about_squares(cells: Cells, [look, reason, conclusion]: [Text; 3]) -> Explanation {
    Explanation {
        look,
        focus: sets::cells_of(cells.blocks()),
        reason,
        conclusion,
        drawing: Drawing::default().shade(cells),
        ..Explanation::default()
    }
}
