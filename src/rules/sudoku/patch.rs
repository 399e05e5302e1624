//! Squares that touch.

use super::{Cell, Cells};

/// The squares that share an edge with this one.
pub fn beside(cell: Cell, side: usize) -> Cells {
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    steps.filter_map(|step| cell.moved(step, side)).collect()
}

/// The other squares that share an edge with one of these.
pub fn around(cells: Cells, side: usize) -> Cells {
    cells.iter().fold(cells, |all, c| all | beside(c, side)) - cells
}

/// The squares, in the patches that they make by their shared edges.
pub fn patches(mut rest: Cells, side: usize) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let (mut patch, mut next) = (Cells::NONE, Cells::of(rest.first()?));
        while !next.is_empty() {
            patch |= next;
            next = around(patch, side) & rest;
        }
        rest -= patch;
        Some(patch)
    })
}

/// Whether the squares are one patch.
pub fn is_connected(cells: Cells, side: usize) -> bool {
    patches(cells, side).all(|patch| patch == cells)
}
