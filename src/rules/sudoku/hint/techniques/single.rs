//! Singles: a digit with one place left in a house, or a square with one digit left.

use super::prelude::*;

pub fn last_square(position: &Position) -> impl Iterator<Item = Finding> {
    let geometry = position.geometry();
    geometry.houses.iter().filter_map(move |&house| {
        let cell = geometry.only(house, position.open_spots(house))?;
        let single = Candidate::new(cell, position.digits(cell).only()?);
        let pattern = Pattern::LastSquare(house, single);
        Some(Finding::placing(Technique::LastSquare, pattern, single))
    })
}

pub fn hidden(position: &Position) -> impl Iterator<Item = Finding> {
    let geometry = position.geometry();
    let singles = geometry.houses.iter().flat_map(move |&house| {
        let digits = position.digits_where(house, Spots::is_power_of_two);
        digits.iter().filter_map(move |digit| {
            let cell = geometry.only(house, position.spots(house, digit))?;
            Some((house, Candidate::new(cell, digit)))
        })
    });
    singles.map(|(house, single)| {
        let pattern = Pattern::HiddenSingle(house, single);
        Finding::placing(Technique::HiddenSingle, pattern, single).harder_by(if house.is_region() {
            0
        } else {
            3
        })
    })
}

pub fn naked(position: &Position) -> impl Iterator<Item = Finding> {
    position.cells_with(1).iter().filter_map(|cell| {
        let single = Candidate::new(cell, position.digits(cell).only()?);
        let pattern = Pattern::NakedSingle(single);
        Some(Finding::placing(Technique::NakedSingle, pattern, single))
    })
}
