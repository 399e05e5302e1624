//! The order in which techniques are tried.

use super::prelude::*;
use super::{
    aligned_pair, als, bug, chain, colouring, finned_fish, fish, forcing, hidden_set, locked,
    naked_set, single, strong_links, unique_loop, w_wing, xy_wing,
};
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

const fn unrated(easiest: Technique, find: fn(&Position) -> Option<Finding>) -> Rung {
    Rung {
        easiest,
        rated: false,
        find,
    }
}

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
        rated(Skyscraper, |p| {
            strong_links::find(p, 2).filter(|f| f.technique < EmptyRectangle)
        }),
        unrated(FinnedXWing, |p| finned_fish::find(p, 2)),
        rated(EmptyRectangle, |p| strong_links::find(p, 2)),
        rated(XyWing, xy_wing::xy),
        rated(XyzWing, xy_wing::xyz),
        rated(UniqueRectangle, unique_loop::find),
        unrated(UniqueRectangle, unique_loop::incomplete),
        unrated(WWing, w_wing::find),
        rated(NakedQuad, |p| naked_set::find(p, 4)),
        rated(Jellyfish, |p| fish::find(p, 4)),
        rated(HiddenQuad, |p| hidden_set::find(p, 4)),
        unrated(SimpleColouring, colouring::find),
        unrated(FinnedSwordfish, |p| finned_fish::find(p, 3)),
        rated(ThreeStrongLinks, |p| strong_links::find(p, 3)),
        rated(WxyzWing, |p| als::wing(p, 4)),
        rated(Bug, bug::find),
        unrated(FinnedJellyfish, |p| finned_fish::find(p, 4)),
        rated(FourStrongLinks, |p| strong_links::find(p, 4)),
        rated(VwxyzWing, |p| als::wing(p, 5)),
        rated(AlignedPair, aligned_pair::find),
        unrated(AlsXz, |p| als::xz(p, 5)),
        rated(UvwxyzWing, |p| als::wing(p, 6)),
        rated(XCycle, chain::find),
        unrated(AlsXz, |p| als::xz(p, 8)),
        rated(Nishio, forcing::nishio),
        rated(CellForcingChain, forcing::multiple),
        rated(DynamicChain, forcing::dynamic),
        rated(DynamicChainPlus, forcing::dynamic_plus),
        rated(NestedChain, forcing::nested),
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
