//! Hidden pairs, triples and quads: some digits of a house have only as many places among them.

use super::prelude::*;

#[derive(Clone, Copy)]
pub struct HiddenSet {
    house: House,
    cells: Cells,
    digits: Digits,
}

pub fn all(position: &Position, size: usize) -> impl Iterator<Item = HiddenSet> {
    sets::houses().flat_map(move |house| {
        let places = move |digit| position.places(digit) & house.cells();
        let is_rare = |&digit: &Digit| (2..=size).contains(&places(digit).len());
        let rare: Digits = Digit::all().filter(is_rare).collect();
        sets::choose_bits(rare.bits(), size).filter_map(move |bits| {
            let digits = Digits::from_bits(bits);
            let cells = digits.iter().fold(Cells::NONE, |all, d| all | places(d));
            (cells.len() == size).then_some(HiddenSet {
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

pub fn direct(position: &Position, size: usize) -> Option<Finding> {
    let technique = match size {
        2 => Technique::DirectHiddenPair,
        _ => Technique::DirectHiddenTriple,
    };
    all(position, size)
        .find_map(|set| pattern::direct(position, technique, set, std::iter::once(set.house)))
}

impl Pattern for HiddenSet {
    fn technique(&self) -> Technique {
        match self.cells.len() {
            2 => Technique::HiddenPair,
            3 => Technique::HiddenTriple,
            _ => Technique::HiddenQuad,
        }
    }

    fn needs_gone(&self) -> Candidates {
        Candidates::of(self.house.cells() - self.cells, self.digits)
    }

    fn rules_out(&self) -> Candidates {
        Candidates::of(self.cells, !self.digits)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let Self {
            house,
            cells,
            digits,
        } = *self;
        Explanation::new(format!(
            "The {} of {house} can go only in {}, and fill those squares between them.",
            and(digits),
            and(cells)
        ))
        .look_in(house)
        .houses([house])
        .mark(Role::Pattern, position.select(cells, digits))
    }
}
