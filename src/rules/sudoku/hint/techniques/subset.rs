//! Pairs, triples and quads. In a naked set, some squares of a house have only as many digits among
//! them. In a hidden set, some digits of a house have only as many places.

use super::basic;
use super::prelude::*;

pub fn naked(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    basic::removals(position, naked_patterns(position, size))
}

pub fn hidden(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    basic::removals(position, hidden_patterns(position, size))
}

/// A hidden set that leaves a hidden single in its own house.
pub fn direct_hidden(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    let technique = match size {
        2 => Technique::DirectHiddenPair,
        _ => Technique::DirectHiddenTriple,
    };
    roomy(position, size).flat_map(move |house| {
        let sets = hidden_in(position, house, size);
        let singles = |set| basic::singles(position, technique, set, [house].into_iter());
        sets.flat_map(singles).collect::<Vec<_>>()
    })
}

pub fn naked_patterns(position: &Position, size: usize) -> impl Iterator<Item = Basic> {
    let geometry = position.geometry();
    let fits = |&cell: &Cell| has_two_to(position.digits(cell).bits(), size);
    let small = geometry.spots_of(position.open().iter().filter(fits).collect());
    geometry.houses.iter().flat_map(move |&house| {
        choices(small[house.slot()], size).filter_map(move |spots| {
            let digits = position.digits_at(house, spots);
            let set = || Basic::NakedSet(house, geometry.cells_at(house, spots).collect(), digits);
            (digits.len() == size).then(set)
        })
    })
}

pub fn hidden_patterns(position: &Position, size: usize) -> impl Iterator<Item = Basic> {
    roomy(position, size).flat_map(move |house| hidden_in(position, house, size))
}

/// The houses in which a set would leave a square over.
fn roomy(position: &Position, size: usize) -> impl Iterator<Item = House> {
    let houses = position.geometry().houses.iter().copied();
    houses.filter(move |&house| position.open_spots(house).count_ones() as usize > size)
}

fn hidden_in(position: &Position, house: House, size: usize) -> impl Iterator<Item = Basic> {
    let rare = position.digits_where(house, |spots| {
        (2..=size as u16).contains(&(spots.count_ones() as u16))
    });
    choices(rare.bits(), size).filter_map(move |bits| {
        let digits = Digits::from_mask(bits);
        let spots = digits
            .iter()
            .fold(0, |all, digit| all | position.spots(house, digit));
        let cells = || position.geometry().cells_at(house, spots).collect();
        (spots.count_ones() as usize == size).then(|| Basic::HiddenSet(house, cells(), digits))
    })
}
