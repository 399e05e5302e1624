//! The order in which techniques are tried.

use super::prelude::*;
use super::{fish, hidden_set, locked, naked_set, single};
use crate::rules::sudoku::Rating;

pub struct Rung {
    /// The easiest technique that the search can return.
    easiest: Technique,
    /// Whether the rating scale has it. The others serve only as hints.
    rated: bool,
    pub find: fn(&Position) -> Option<Finding>,
}

const fn rated(easiest: Technique, find: fn(&Position) -> Option<Finding>) -> Rung {
    Rung {
        easiest,
        rated: true,
        find,
    }
}

#[rustfmt::skip]
pub static LADDER: &[Rung] = {
    use Technique::*;
    &[
        rated(LastSquare, single::last_square),
        rated(HiddenSingle, single::hidden),
        rated(DirectPointing, locked::direct_pointing),
        rated(DirectClaiming, locked::direct_claiming),
        rated(DirectHiddenPair, |p| hidden_set::direct(p, 2)),
        rated(NakedSingle, single::naked),
        rated(DirectHiddenTriple, |p| hidden_set::direct(p, 3)),
        rated(Pointing, locked::pointing),
        rated(Claiming, locked::claiming),
        rated(NakedPair, |p| naked_set::find(p, 2)),
        rated(XWing, |p| fish::find(p, 2)),
        rated(HiddenPair, |p| hidden_set::find(p, 2)),
        rated(NakedTriple, |p| naked_set::find(p, 3)),
        rated(Swordfish, |p| fish::find(p, 3)),
        rated(HiddenTriple, |p| hidden_set::find(p, 3)),
    ]
};

/// The next step that a hint shows. `progress` hears how far up the ladder the search is.
pub fn next_hint(position: &Position, progress: &mut dyn FnMut(u8)) -> Option<Finding> {
    let is_slow = |rung: &Rung| rung.easiest >= Technique::DynamicChain;
    let (quick, slow) = LADDER.split_at(LADDER.partition_point(|rung| !is_slow(rung)));
    quick
        .iter()
        .find_map(|rung| (rung.find)(position))
        .or_else(|| {
            slow.iter().enumerate().find_map(|(tried, rung)| {
                progress((100 * tried / slow.len()) as u8);
                (rung.find)(position)
            })
        })
}

/// The next step of the rating scale, unless it is harder than `limit`.
pub fn next_rated(position: &Position, limit: Rating) -> Option<Finding> {
    let rungs = LADDER.iter().filter(|rung| rung.rated);
    rungs
        .take_while(|rung| rung.easiest.rating() <= limit)
        .find_map(|rung| (rung.find)(position))
        .filter(|finding| finding.rating <= limit)
}
