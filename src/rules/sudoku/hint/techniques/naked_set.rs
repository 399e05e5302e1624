//! Naked pairs, triples and quads: some squares of a house have only as many digits among them.

use super::basic;
use super::prelude::*;

pub fn patterns(position: &Position, size: usize) -> impl Iterator<Item = Basic> {
    let fits = |&cell: &Cell| (2..=size).contains(&position.digits(cell).len());
    let small: Cells = position.open().iter().filter(fits).collect();
    sets::houses().flat_map(move |house| {
        sets::choose_cells(small & house.cells(), size).filter_map(move |cells| {
            let digits = position.digits_in(cells);
            (digits.len() == size).then_some(Basic::NakedSet(house, cells, digits))
        })
    })
}

pub fn find(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    basic::removals(position, patterns(position, size))
}
