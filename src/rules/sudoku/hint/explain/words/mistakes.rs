//! What must be put right before a step can be given: where to look, the reason and the remedy.

use super::prelude::*;

/// More squares than this are counted, not named.
const MOST_NAMED: usize = 5;

pub fn wrong_entry(cell: Cell) -> [Text; 3] {
    [
        say!(
            "First, a mistake: an entry in {block} cannot be right.",
            block = House::block(cell.block())
        ),
        say!(
            "The entry in {cell} is wrong: no solution has it.",
            cell = spelt_out(cell)
        ),
        say!("Erase it."),
    ]
}

pub fn incomplete_marks(cells: Cells) -> [Text; 3] {
    let squares = match cells.only() {
        Some(cell) => spelt_out(cell),
        None if cells.len() <= MOST_NAMED => and(cells),
        None => say!("the {count} shaded squares", count = cells.len()),
    };
    [
        say!(
            "Some of your lists of marks are incomplete. That is fine for jotting, but a hint \
             needs them whole."
        ),
        say!(
            "The marks in {squares} are incomplete: a hint reads a square’s marks as every digit \
             that it can hold.",
            squares
        ),
        say!("Fill in the other candidates there."),
    ]
}
