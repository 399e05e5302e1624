//! Uses of a technique that its lesson teaches but the ladder leaves out. A drill accepts them;
//! hints and ratings never meet them.

use super::prelude::*;
use super::{als, basic, locked, strong_links};

pub fn beyond_the_ladder(position: &Position, technique: Technique) -> Vec<Finding> {
    let geometry = position.geometry();
    // The rating scale seeks the single only in houses that run the same way as the first.
    let direct = |bases: Vec<House>| {
        locked::patterns(position, bases.into_iter())
            .flat_map(|found| {
                basic::singles(position, technique, found, geometry.houses.iter().copied())
            })
            .collect()
    };
    match technique {
        Technique::DirectPointing => direct(geometry.regions().collect()),
        Technique::DirectClaiming => direct(geometry.other_houses().collect()),
        Technique::GroupedStrongLinks => strong_links::find(position, 2)
            .filter(|found| found.technique == Technique::EmptyRectangle)
            .collect(),
        // Two sets of up to eight squares each.
        Technique::AlsXz => als::xz(position, 16).collect(),
        _ => Vec::new(),
    }
}
