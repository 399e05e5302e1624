//! Direct pointing and claiming as their lesson teaches them, with the single in any house. The
//! rating scale, and so the ladder, seeks it only in houses that run the same way as the first.

use super::prelude::*;
use super::{basic, locked};

/// Nothing, for any other technique.
pub fn direct_in_any_house(position: &Position, technique: Technique) -> Vec<Finding> {
    let bases: Vec<House> = match technique {
        Technique::DirectPointing => sets::blocks().collect(),
        Technique::DirectClaiming => sets::lines().collect(),
        _ => Vec::new(),
    };
    locked::patterns(position, bases.into_iter())
        .flat_map(|found| basic::singles(position, technique, found, sets::houses()))
        .collect()
}
