//! Finned fish: a fish but for some places, the fins, which lie in one box. Sashimi fish, whose
//! body lacks a corner by the fins, are among them.

use super::fish::{self, Lines};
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
            covers.find_map(|cover| conclude(position, digit, base, cover))
        })
    })
}

fn conclude(position: &Position, digit: Digit, base: Lines, cover: Lines) -> Option<Finding> {
    let places = position.places(digit) & base.cells();
    let (body, fins) = (places & cover.cells(), places - cover.cells());
    let block = fins.shared_houses().find(|&house| sets::is_block(house))?;
    let targets = (cover.cells() & block.cells()) - base.cells();
    let (technique, fish) = match base.bits.count_ones() {
        2 => (Technique::FinnedXWing, "an X-Wing"),
        3 => (Technique::FinnedSwordfish, "a Swordfish"),
        _ => (Technique::FinnedJellyfish, "a Jellyfish"),
    };
    let removed = position.select(targets, Digits::of(digit));
    Finding::removing(technique, removed, move |position| {
        Explanation::new(format!(
            "Either {digit} is in the fin, {}, and so nowhere else in {block}; or {} have it only \
             in {}, {fish} that uses up the {digit}s of {}.",
            or(fins),
            and(base.iter()),
            and(body),
            and(cover.iter())
        ))
        .look_at_digit(position, digit)
        .houses(base.iter().chain(cover.iter()))
        .mark(Role::Pattern, Candidates::of_digit(body, digit))
        .mark(Role::Other, Candidates::of_digit(fins, digit))
    })
}
