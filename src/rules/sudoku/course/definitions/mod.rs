//! What each lesson says, applied word for word, with none of the hints' searches.
//!
//! The hints name a pattern by the simplest technique that fits it, and stop at sizes that keep
//! them quick. A player who has read one lesson does neither.

mod chains;
mod links;
mod search;
mod sets;
mod uniqueness;
mod wings;

use crate::rules::sudoku::hint::Position;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House, Technique};
use chains::Strong;
use links::Link;
use search::{BOXES, Conclusions, HOUSES, LINES, Search};

pub fn conclusions(position: &Position, technique: Technique) -> Conclusions {
    use Technique::*;
    let mut search = Search {
        position,
        houses: House::all().map(House::cells).collect(),
        found: Conclusions::default(),
    };
    let is_plain = |links: &[Link]| links.iter().all(Link::is_plain);
    match technique {
        LastSquare => search.last_squares(),
        HiddenSingle => Digit::all().for_each(|d| search.hidden_singles(d, Cells::NONE, HOUSES)),
        NakedSingle => search.found.placed = position.select(position.cells_with(1), Digits::ALL),
        DirectPointing | Pointing => search.locked(BOXES, LINES, technique == DirectPointing),
        DirectClaiming | Claiming => search.locked(LINES, BOXES, technique == DirectClaiming),
        DirectHiddenPair | HiddenPair => search.hidden_sets(2, technique == DirectHiddenPair),
        DirectHiddenTriple | HiddenTriple => search.hidden_sets(3, technique == DirectHiddenTriple),
        HiddenQuad => search.hidden_sets(4, false),
        NakedPair => search.naked_sets(2),
        NakedTriple => search.naked_sets(3),
        NakedQuad => search.naked_sets(4),
        XWing | FinnedXWing => search.fish(2, technique == FinnedXWing),
        Swordfish | FinnedSwordfish => search.fish(3, technique == FinnedSwordfish),
        Jellyfish | FinnedJellyfish => search.fish(4, technique == FinnedJellyfish),
        Skyscraper => search.strong_links(2, &|links| {
            let [near, far] = [links[0], links[1]];
            let crossing = if near.house < 9 {
                Cell::column
            } else {
                Cell::row
            };
            is_plain(links)
                && !near.is_in_box()
                && near.house / 9 == far.house / 9
                && near.to.first().map(crossing) == far.from.first().map(crossing)
        }),
        TwoStringKite => search.strong_links(2, &|links| {
            let [near, far] = [links[0], links[1]];
            is_plain(links)
                && (near.house / 9, far.house / 9) == (0, 1)
                && near.to.first().map(Cell::block) == far.from.first().map(Cell::block)
        }),
        TurbotFish => search.strong_links(2, &|links| is_plain(links) && links[0].is_in_box()),
        EmptyRectangle => search.strong_links(2, &|links| {
            let [cross, line] = [links[0], links[1]];
            cross.is_in_box() && !cross.is_plain() && !line.is_in_box() && line.is_plain()
        }),
        GroupedStrongLinks => search.strong_links(2, &|links| !is_plain(links)),
        ThreeStrongLinks => search.strong_links(3, &|_| true),
        FourStrongLinks => search.strong_links(4, &|_| true),
        SimpleColouring => search.colouring(),
        XyWing => search.wings(false),
        XyzWing => search.wings(true),
        WWing => search.w_wings(),
        UniqueRectangle => search.unique_loops(4..=4),
        UniqueLoop => search.unique_loops(6..=18),
        Bug => search.bug(),
        WxyzWing => search.almost_locked(1..=1, 3..=3, true),
        VwxyzWing => search.almost_locked(1..=1, 4..=4, true),
        UvwxyzWing => search.almost_locked(1..=1, 5..=5, true),
        AlsXz => search.almost_locked(1..=8, 1..=8, false),
        AlignedPair => search.aligned_pairs(),
        XChain | XCycle => search.chains(Strong::InHouses, technique == XCycle),
        XyChain | YCycle => search.chains(Strong::InSquares, technique == YCycle),
        AlternatingChain | AlternatingCycle => {
            search.chains(Strong::Both, technique == AlternatingCycle);
        }
        _ => {}
    }
    search.found
}
