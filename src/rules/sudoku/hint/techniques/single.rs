//! Singles: a digit with one place left in a house, or a square with one digit left.

use super::prelude::*;

pub fn last_square(position: &Position) -> impl Iterator<Item = Finding> {
    sets::houses().filter_map(|house| {
        let cell = (position.open() & house.cells()).only()?;
        let single = Candidate::new(cell, position.digits(cell).only()?);
        let pattern = Pattern::LastSquare(house, single);
        Some(Finding::placing(Technique::LastSquare, pattern, single))
    })
}

pub fn hidden(position: &Position) -> impl Iterator<Item = Finding> {
    let singles = sets::houses().flat_map(move |house| {
        Digit::all().filter_map(move |digit| {
            let cell = (position.places(digit) & house.cells()).only()?;
            Some((house, Candidate::new(cell, digit)))
        })
    });
    singles.map(|(house, single)| {
        let pattern = Pattern::HiddenSingle(house, single);
        Finding::placing(Technique::HiddenSingle, pattern, single)
            .harder_by(if sets::is_block(house) { 0 } else { 3 })
    })
}

pub fn naked(position: &Position) -> impl Iterator<Item = Finding> {
    position.open().iter().filter_map(|cell| {
        let single = Candidate::new(cell, position.digits(cell).only()?);
        let pattern = Pattern::NakedSingle(single);
        Some(Finding::placing(Technique::NakedSingle, pattern, single))
    })
}
