//! Locked candidates: all of a digit's places in one house lie in a second house too.

use super::prelude::*;

#[derive(Clone, Copy)]
pub struct Locked {
    digit: Digit,
    base: House,
    cover: House,
}

pub fn all(
    position: &Position,
    bases: impl Iterator<Item = House>,
) -> impl Iterator<Item = Locked> {
    bases.flat_map(move |base| {
        Digit::all().filter_map(move |digit| {
            let places = position.places(digit);
            let cover = (places & base.cells())
                .shared_houses()
                .find(|&h| h != base)?;
            let removes = places.intersects(cover.cells() - base.cells());
            removes.then_some(Locked { digit, base, cover })
        })
    })
}

pub fn pointing(position: &Position) -> Option<Finding> {
    pattern::first(position, all(position, sets::blocks()))
}

pub fn claiming(position: &Position) -> Option<Finding> {
    pattern::first(position, all(position, sets::lines()))
}

pub fn direct_pointing(position: &Position) -> Option<Finding> {
    all(position, sets::blocks()).find_map(|found| {
        pattern::direct(position, Technique::DirectPointing, found, sets::blocks())
    })
}

pub fn direct_claiming(position: &Position) -> Option<Finding> {
    all(position, sets::lines()).find_map(|found| {
        let parallel = |&line: &House| sets::is_row(line) == sets::is_row(found.base);
        let lines = sets::lines().filter(parallel);
        pattern::direct(position, Technique::DirectClaiming, found, lines)
    })
}

impl Pattern for Locked {
    fn technique(&self) -> Technique {
        if sets::is_block(self.base) {
            Technique::Pointing
        } else {
            Technique::Claiming
        }
    }

    fn needs_gone(&self) -> Candidates {
        Candidates::of_digit(self.base.cells() - self.cover.cells(), self.digit)
    }

    fn rules_out(&self) -> Candidates {
        Candidates::of_digit(self.cover.cells() - self.base.cells(), self.digit)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let Self { digit, base, cover } = *self;
        let places = position.places(digit) & base.cells() & cover.cells();
        Explanation::new(format!(
            "The {digit} of {base} can go only in {}, so it is the {digit} of {cover} too.",
            or(places)
        ))
        .look_in(base)
        .houses([base, cover])
        .mark(Role::Pattern, Candidates::of_digit(places, digit))
    }
}
