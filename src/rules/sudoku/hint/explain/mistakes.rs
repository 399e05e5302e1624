//! A wrong entry and incomplete marks, explained as a step is.

use super::drawing::Drawing;
use super::explanation::Explanation;
use super::words::spelt_out;
use crate::rules::sudoku::{Cell, Cells, Layout};
use crate::words::{and, msg};

/// More squares than this are counted, not named.
const MOST_NAMED: usize = 5;

pub fn wrong_entry(cell: Cell, layout: &Layout) -> Explanation {
    Explanation {
        look: msg!(
            hint_wrong_entry_look,
            house = and(layout.houses_around(Cells::of(cell)))
        ),
        reason: msg!(hint_wrong_entry, cell = spelt_out(cell)),
        conclusion: msg!(hint_wrong_entry_remedy),
        ..about(Cells::of(cell), layout)
    }
}

pub fn incomplete_marks(cells: Cells, layout: &Layout) -> Explanation {
    Explanation {
        look: msg!(hint_incomplete_look),
        reason: match cells.only() {
            Some(cell) => msg!(hint_incomplete, cells = spelt_out(cell)),
            None if cells.len() <= MOST_NAMED => msg!(hint_incomplete, cells = and(cells)),
            None => msg!(hint_incomplete_many, count = cells.len()),
        },
        conclusion: msg!(hint_incomplete_remedy),
        ..about(cells, layout)
    }
}

fn about(cells: Cells, layout: &Layout) -> Explanation {
    Explanation {
        focus: layout.cells_of_all(layout.houses_around(cells)),
        drawing: Drawing::default().shade(cells),
        ..Explanation::default()
    }
}
