//! The order in which techniques are tried.

use super::finding::Finding;
use super::position::Position;
use super::technique::Technique;
use super::techniques::*;
use crate::rules::sudoku::Rating;

pub struct Rung {
    /// What the search can return, from the easiest.
    pub techniques: &'static [Technique],
    /// Whether the rating scale has it. The others serve only as hints.
    rated: bool,
    /// The finding that a solver takes.
    pub find: fn(&Position) -> Option<Finding>,
    pub find_all: fn(&Position) -> Vec<Finding>,
}

impl Rung {
    const fn unrated(self) -> Self {
        Self {
            rated: false,
            ..self
        }
    }

    pub fn easiest(&self) -> Technique {
        self.techniques[0]
    }
}

/// A rung that takes the `first` or the `easiest` of what a search finds.
macro_rules! rung {
    ($($technique:ident)|+, $choose:ident of $search:path $(, $size:literal)?) => {
        Rung {
            techniques: &[$(Technique::$technique),+],
            rated: true,
            find: |position| $choose($search(position $(, $size)?)),
            find_all: |position| $search(position $(, $size)?).into_iter().collect(),
        }
    };
}

fn first(findings: impl IntoIterator<Item = Finding>) -> Option<Finding> {
    findings.into_iter().next()
}

/// The first of those with the lowest rating.
fn easiest(findings: impl Iterator<Item = Finding>) -> Option<Finding> {
    findings.min_by_key(|finding| finding.rating)
}

pub static LADDER: &[Rung] = &[
    rung!(LastSquare, first of single::last_square),
    rung!(HiddenSingle, first of single::hidden),
    rung!(DirectPointing, first of locked::direct_pointing),
    rung!(DirectClaiming, first of locked::direct_claiming),
    rung!(DirectHiddenPair, first of subset::direct_hidden, 2),
    rung!(NakedSingle, first of single::naked),
    rung!(DirectHiddenTriple, first of subset::direct_hidden, 3),
    rung!(Pointing, first of locked::pointing),
    rung!(Claiming, first of locked::claiming),
    rung!(NakedPair, first of subset::naked, 2),
    rung!(XWing, first of fish::plain, 2),
    rung!(HiddenPair, first of subset::hidden, 2),
    rung!(NakedTriple, first of subset::naked, 3),
    rung!(Swordfish, first of fish::plain, 3),
    rung!(HiddenTriple, first of subset::hidden, 3),
    rung!(Skyscraper | TwoStringKite | TurbotFish, easiest of strong_links::ungrouped),
    rung!(FinnedXWing, first of fish::finned, 2).unrated(),
    rung!(EmptyRectangle | GroupedStrongLinks, easiest of strong_links::find, 2),
    rung!(XyWing, first of wings::xy),
    rung!(XyzWing, first of wings::xyz),
    rung!(UniqueRectangle | UniqueLoop, easiest of uniqueness::loops),
    rung!(UniqueRectangle, easiest of uniqueness::incomplete_rectangles).unrated(),
    rung!(WWing, first of wings::w).unrated(),
    rung!(NakedQuad, first of subset::naked, 4),
    rung!(Jellyfish, first of fish::plain, 4),
    rung!(HiddenQuad, first of subset::hidden, 4),
    rung!(SimpleColouring, first of colouring::find).unrated(),
    rung!(FinnedSwordfish, first of fish::finned, 3).unrated(),
    rung!(ThreeStrongLinks, easiest of strong_links::find, 3),
    rung!(WxyzWing, easiest of als::wing, 4),
    rung!(Bug, easiest of uniqueness::bug),
    rung!(FinnedJellyfish, first of fish::finned, 4).unrated(),
    rung!(FourStrongLinks, easiest of strong_links::find, 4),
    rung!(VwxyzWing, easiest of als::wing, 5),
    rung!(AlignedPair, first of aligned_pair::find),
    rung!(AlsXz, first of als::xz, 5).unrated(),
    rung!(UvwxyzWing, easiest of als::wing, 6),
    Rung {
        find_all: |position| chain::find(position).collect(),
        ..rung!(
            XCycle | YCycle | XChain | AlternatingCycle | XyChain | AlternatingChain,
            easiest of chain::shortest
        )
    },
    rung!(AlsXz, first of als::xz, 8).unrated(),
    rung!(Nishio, first of forcing::nishio),
    rung!(CellForcingChain | RegionForcingChain, first of forcing::multiple),
    rung!(DynamicChain, first of forcing::dynamic),
    rung!(DynamicChainPlus, first of forcing::dynamic_plus),
    rung!(NestedChain, first of forcing::nested),
];

/// The next step that a hint shows. `progress` hears how far up the ladder the search is.
pub fn next_hint(position: &Position, progress: &mut dyn FnMut(u8)) -> Option<Finding> {
    let is_slow = |rung: &Rung| rung.easiest() >= Technique::DynamicChain;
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
        .take_while(|rung| rung.easiest().rating() <= limit)
        .find_map(|rung| (rung.find)(position))
        .filter(|finding| finding.rating <= limit)
}
