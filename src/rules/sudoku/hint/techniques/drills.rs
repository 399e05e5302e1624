//! Uses of a technique that its lesson teaches but the ladder leaves out. A drill accepts them;
//! hints and ratings never meet them.

use super::prelude::*;
use super::{als, basic, locked, strong_links};

pub fn beyond_the_ladder(position: &Position, technique: Technique) -> Vec<Finding> {
    // The rating scale seeks the single only in houses that run the same way as the first.
    let direct = |bases: Vec<House>| {
        locked::patterns(position, bases.into_iter())
            .flat_map(|found| basic::singles(position, technique, found, sets::houses()))
            .collect()
    };
    match technique {
        Technique::DirectPointing => direct(sets::blocks().collect()),
        Technique::DirectClaiming => direct(sets::lines().collect()),
        Technique::GroupedStrongLinks => strong_links::find(position, 2)
            .filter(|found| found.technique == Technique::EmptyRectangle)
            .collect(),
        // Two sets of up to eight squares each.
        Technique::AlsXz => als::xz(position, 16).collect(),
        _ => Vec::new(),
    }
}
