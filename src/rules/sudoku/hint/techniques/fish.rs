//! X-Wing, Swordfish and Jellyfish: in some lines, a digit lies in only as many crossing lines.
//!
//! A finned fish is one but for some places, the fins, which lie in one box or region. Sashimi
//! fish, whose body lacks a corner by the fins, are among them.

use super::basic;
use super::prelude::*;

/// Fins in more lines than this, as a long region allows, are too many to search or to see.
const MOST_FIN_LINES: usize = 3;

pub fn plain(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    basic::removals(position, patterns(position, size))
}

pub fn patterns(position: &Position, size: usize) -> impl Iterator<Item = Basic> {
    position.layout().digits().iter().flat_map(move |digit| {
        bases(position, digit, size, size).filter_map(move |base| {
            let cover = base.crossing(position, digit);
            (cover.count() == size).then_some(Basic::Fish(Fish { digit, base, cover }))
        })
    })
}

pub fn finned(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    // One of the lines through the fins' region is the fish's own.
    let most = size + (position.geometry().widest_region - 1).min(MOST_FIN_LINES);
    position.layout().digits().iter().flat_map(move |digit| {
        bases(position, digit, size, most)
            .map(move |base| (base, base.crossing(position, digit)))
            .filter(move |(_, crossed)| crossed.count() <= most)
            .flat_map(move |(base, crossed)| crossed.choose(size).map(move |cover| (base, cover)))
            .filter_map(move |(base, cover)| with_fins(position, Fish { digit, base, cover }))
    })
}

/// Each choice of `size` parallel lines that have from two to `most` places for the digit each.
fn bases(
    position: &Position,
    digit: Digit,
    size: usize,
    most: usize,
) -> impl Iterator<Item = Lines> {
    [true, false].into_iter().flat_map(move |rows| {
        let line = |n| {
            if rows {
                House::row(n)
            } else {
                House::column(n)
            }
        };
        let fits = |&n: &usize| has_two_to(position.spots(line(n), digit), most);
        let bits = (0..position.layout().side())
            .filter(fits)
            .fold(0, |bits, n| bits | 1 << n);
        Lines { rows, bits }.choose(size)
    })
}

fn with_fins(position: &Position, fish: Fish) -> Option<Finding> {
    let (layout, digit) = (position.layout(), fish.digit);
    let (base, cover) = (fish.base.cells(layout), fish.cover.cells(layout));
    let fins = (position.places(digit) & base) - cover;
    let block = layout.shared_houses(fins).find(|house| house.is_region())?;
    let technique = match fish.base.count() {
        2 => Technique::FinnedXWing,
        3 => Technique::FinnedSwordfish,
        _ => Technique::FinnedJellyfish,
    };
    let removed = Candidates::of_digit((position.places_in(block, digit) & cover) - base, digit);
    Finding::removing(
        technique,
        Pattern::FinnedFish { fish, fins, block },
        removed,
    )
}
