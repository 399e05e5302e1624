//! Locked candidates: all of a digit's places in one house lie in a second house too.

use super::basic;
use super::prelude::*;

pub fn patterns(
    position: &Position,
    bases: impl Iterator<Item = House>,
) -> impl Iterator<Item = Basic> {
    bases.flat_map(move |base| {
        Digit::all().filter_map(move |digit| {
            let places = position.places(digit);
            let inside = Some(places & base.cells()).filter(|inside| inside.len() > 1)?;
            let cover = inside.shared_houses().find(|&house| house != base)?;
            let removes = places.intersects(cover.cells() - base.cells());
            removes.then_some(Basic::Locked { digit, base, cover })
        })
    })
}

pub fn pointing(position: &Position) -> impl Iterator<Item = Finding> {
    basic::removals(position, patterns(position, sets::blocks()))
}

pub fn claiming(position: &Position) -> impl Iterator<Item = Finding> {
    basic::removals(position, patterns(position, sets::lines()))
}

pub fn direct_pointing(position: &Position) -> impl Iterator<Item = Finding> {
    patterns(position, sets::blocks()).flat_map(|found| {
        basic::singles(position, Technique::DirectPointing, found, sets::blocks())
    })
}

pub fn direct_claiming(position: &Position) -> impl Iterator<Item = Finding> {
    [true, false].into_iter().flat_map(move |rows| {
        let parallel = move || sets::lines().filter(move |&line| sets::is_row(line) == rows);
        patterns(position, parallel()).flat_map(move |found| {
            basic::singles(position, Technique::DirectClaiming, found, parallel())
        })
    })
}
