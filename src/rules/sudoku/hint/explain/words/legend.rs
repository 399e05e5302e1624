//! Where a drawing's squares are, for a reader who cannot see it.

use crate::rules::sudoku::hint::explain::drawing::{Drawing, Role};
use crate::rules::sudoku::{Cells, Layout};
use crate::words::{Message, Value, and, clauses, msg, sentences};

/// For the words that say where to look.
pub fn of_focus(focus: Cells, layout: &Layout) -> Message {
    msg!(variant_legend_highlighted, squares = squares(focus, layout))
}

/// A sentence for each way in which the drawing picks out squares.
pub fn of_drawing(drawing: &Drawing, layout: &Layout) -> Message {
    let named = |cells: Cells| (!cells.is_empty()).then(|| squares(cells, layout));
    let outlined = (!drawing.outlined.is_empty()).then(|| and(drawing.outlined.iter().copied()));
    let told = [
        outlined.map(|houses| msg!(variant_legend_outlined, houses)),
        named(drawing.shaded).map(|squares| msg!(variant_legend_shaded, squares)),
        named(drawing.striped).map(|squares| msg!(variant_legend_striped, squares)),
        named(drawing.ringed).map(|squares| msg!(variant_legend_ringed, squares)),
    ];
    // The words turn to the blue marks only to rule something out beyond the clue.
    let lost = drawing.marked(Role::Remove) | drawing.marked(Role::Off);
    let reaches_out = !lost.cells().is_subset(drawing.shaded);
    let blue = drawing.marked(Role::Pattern);
    let digits = blue.digits().iter().filter(|_| reaches_out);
    let marks = digits.map(|digit| {
        msg!(
            variant_legend_blue,
            digit,
            squares = squares(blue[digit], layout)
        )
    });
    sentences(told.into_iter().flatten().chain(marks)).into()
}

/// Whole houses by name and the rest row by row, as a list of single squares is long to hear.
fn squares(mut cells: Cells, layout: &Layout) -> Value {
    let mut parts = Vec::new();
    for &house in layout.houses() {
        if layout.cells_of(house).is_subset(cells) {
            cells -= layout.cells_of(house);
            parts.push(Value::from(house));
        }
    }
    for in_row in Vec::from_iter(cells).chunk_by(|one, next| one.row() == next.row()) {
        let (row, count) = (in_row[0].row() + 1, in_row.len());
        let columns = and(in_row.iter().map(|cell| cell.column() + 1));
        parts.push(msg!(variant_legend_row, row, columns, count).into());
    }
    clauses(parts)
}
