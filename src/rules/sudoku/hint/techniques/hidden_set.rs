//! Hidden pairs, triples and quads: some digits of a house have only as many places among them.

use super::basic;
use super::prelude::*;

pub fn patterns(position: &Position, size: usize) -> impl Iterator<Item = Basic> {
    roomy(position, size).flat_map(move |house| in_house(position, house, size))
}

/// The houses in which a set would leave a square over.
fn roomy(position: &Position, size: usize) -> impl Iterator<Item = House> {
    sets::houses().filter(move |house| (position.open() & house.cells()).len() > size)
}

fn in_house(position: &Position, house: House, size: usize) -> impl Iterator<Item = Basic> {
    let places = move |digit| position.places(digit) & house.cells();
    let is_rare = |&digit: &Digit| (2..=size).contains(&places(digit).len());
    let rare: Digits = Digit::all().filter(is_rare).collect();
    sets::choose_bits(rare.bits(), size).filter_map(move |bits| {
        let digits = Digits::from_bits(bits);
        let cells = digits.iter().fold(Cells::NONE, |all, d| all | places(d));
        (cells.len() == size).then_some(Basic::HiddenSet(house, cells, digits))
    })
}

pub fn find(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    basic::removals(position, patterns(position, size))
}

pub fn direct(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    let technique = match size {
        2 => Technique::DirectHiddenPair,
        _ => Technique::DirectHiddenTriple,
    };
    roomy(position, size).flat_map(move |house| {
        in_house(position, house, size)
            .flat_map(move |set| basic::singles(position, technique, set, [house].into_iter()))
    })
}
