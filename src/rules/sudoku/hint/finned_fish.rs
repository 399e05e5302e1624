//! Finned fish: a fish but for some places, the fins, which lie in one box. Sashimi fish, whose
//! body lacks a corner by the fins, are among them.

use super::fish::{self, Fish};
use super::prelude::*;

pub fn find(position: &Position, size: usize) -> Option<Finding> {
    Digit::all().find_map(|digit| {
        let places = position.places(digit);
        // The fins add at most two crossing lines to the fish's own.
        fish::bases(places, size, size + 2).find_map(|base| {
            let crossed = base.crossing(places & base.cells());
            if crossed.bits.count_ones() as usize > size + 2 {
                return None;
            }
            let mut covers = crossed.choose(size);
            covers.find_map(|cover| conclude(position, Fish { digit, base, cover }))
        })
    })
}

fn conclude(position: &Position, fish: Fish) -> Option<Finding> {
    let Fish { digit, base, cover } = fish;
    let fins = (position.places(digit) & base.cells()) - cover.cells();
    let block = fins.shared_houses().find(|&house| sets::is_block(house))?;
    let targets = (cover.cells() & block.cells()) - base.cells();
    let (technique, name) = match base.bits.count_ones() {
        2 => (Technique::FinnedXWing, "an X-Wing"),
        3 => (Technique::FinnedSwordfish, "a Swordfish"),
        _ => (Technique::FinnedJellyfish, "a Jellyfish"),
    };
    let removed = position.select(targets, Digits::of(digit));
    Finding::removing(technique, removed, move |position| {
        let text = format!(
            "Either {digit} is in the fin, {}, and so nowhere else in {block}; or {} have it only \
             in {}, {name} that uses up the {digit}s of {}.",
            or(fins),
            and(base.iter()),
            and(fish.body(position)),
            and(cover.iter())
        );
        fish.drawn(position, text)
            .mark(Role::Other, Candidates::of_digit(fins, digit))
    })
}
