//! Locked candidates: all of a digit's places in one house lie in a second house too.

use super::basic;
use super::prelude::*;

pub fn patterns(
    position: &Position,
    bases: impl Iterator<Item = House>,
) -> impl Iterator<Item = Basic> {
    bases.flat_map(move |base| {
        let mut found = Vec::new();
        for digit in position.digits_where(base, |spots| spots & spots.wrapping_sub(1) != 0) {
            let inside = position.spots(base, digit);
            for &Crossing {
                house: cover,
                here,
                there,
            } in position.geometry().crossings(base)
            {
                if inside & !here == 0 && position.spots(cover, digit) & !there != 0 {
                    found.push(Basic::Locked { digit, base, cover });
                }
            }
        }
        found
    })
}

pub fn pointing(position: &Position) -> impl Iterator<Item = Finding> {
    basic::removals(position, patterns(position, position.geometry().regions()))
}

pub fn claiming(position: &Position) -> impl Iterator<Item = Finding> {
    basic::removals(
        position,
        patterns(position, position.geometry().other_houses()),
    )
}

pub fn direct_pointing(position: &Position) -> impl Iterator<Item = Finding> {
    let regions = || position.geometry().regions();
    patterns(position, regions()).flat_map(move |found| {
        basic::singles(position, Technique::DirectPointing, found, regions())
    })
}

pub fn direct_claiming(position: &Position) -> impl Iterator<Item = Finding> {
    [HouseKind::Row, HouseKind::Column]
        .into_iter()
        .flat_map(move |kind| {
            let parallel = move || (0..position.layout().side()).map(move |n| House::new(kind, n));
            patterns(position, parallel()).flat_map(move |found| {
                basic::singles(position, Technique::DirectClaiming, found, parallel())
            })
        })
}
