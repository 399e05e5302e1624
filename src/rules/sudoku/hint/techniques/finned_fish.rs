//! Finned fish: a fish but for some places, the fins, which lie in one box. Sashimi fish, whose
//! body lacks a corner by the fins, are among them.

use super::fish;
use super::prelude::*;

pub fn find(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    Digit::all().flat_map(move |digit| {
        let places = position.places(digit);
        // The fins add at most two crossing lines to the fish's own.
        fish::bases(places, size, size + 2)
            .map(move |base| (base, base.crossing(places & base.cells())))
            .filter(move |(_, crossed)| crossed.count() <= size + 2)
            .flat_map(move |(base, crossed)| crossed.choose(size).map(move |cover| (base, cover)))
            .filter_map(move |(base, cover)| conclude(position, Fish { digit, base, cover }))
    })
}

fn conclude(position: &Position, fish: Fish) -> Option<Finding> {
    let Fish { digit, base, cover } = fish;
    let fins = (position.places(digit) & base.cells()) - cover.cells();
    let block = fins.shared_houses().find(|&house| sets::is_block(house))?;
    let targets = (cover.cells() & block.cells()) - base.cells();
    let technique = match base.count() {
        2 => Technique::FinnedXWing,
        3 => Technique::FinnedSwordfish,
        _ => Technique::FinnedJellyfish,
    };
    let removed = position.select(targets, Digits::of(digit));
    Finding::removing(
        technique,
        Pattern::FinnedFish { fish, fins, block },
        removed,
    )
}
