//! Naked pairs, triples and quads: some squares of a house have only as many digits among them.

use super::prelude::*;

pub struct NakedSet {
    house: House,
    cells: Cells,
    digits: Digits,
}

pub fn all(position: &Position, size: usize) -> impl Iterator<Item = NakedSet> {
    let fits = |&cell: &Cell| (2..=size).contains(&position.digits(cell).len());
    let small: Cells = position.open().iter().filter(fits).collect();
    sets::houses().flat_map(move |house| {
        sets::choose_cells(small & house.cells(), size).filter_map(move |cells| {
            let digits = position.digits_in(cells);
            (digits.len() == size).then_some(NakedSet {
                house,
                cells,
                digits,
            })
        })
    })
}

pub fn find(position: &Position, size: usize) -> Option<Finding> {
    pattern::first(position, all(position, size))
}

impl Pattern for NakedSet {
    fn technique(&self) -> Technique {
        match self.cells.len() {
            2 => Technique::NakedPair,
            3 => Technique::NakedTriple,
            _ => Technique::NakedQuad,
        }
    }

    fn needs_gone(&self) -> Candidates {
        Candidates::of(self.cells, !self.digits)
    }

    fn rules_out(&self) -> Candidates {
        Candidates::of(self.house.cells() - self.cells, self.digits)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let Self {
            house,
            cells,
            digits,
        } = *self;
        Explanation::new(format!(
            "In {house}, {} can hold only {}, and use those digits up between them.",
            and(cells),
            and(digits)
        ))
        .look_in(house)
        .houses([house])
        .mark(Role::Pattern, position.select(cells, digits))
    }
}
