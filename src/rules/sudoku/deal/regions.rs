//! The pieces of a jigsaw.

use rand::Rng;

use crate::rules::sudoku::patch::{around, is_connected};
use crate::rules::sudoku::random::{any, below};
use crate::rules::sudoku::{Cells, Layout};

/// Random regions, made from boxes by trading squares between neighbours. They may have no
/// solution. There are none if the trades left a box or made a line.
pub fn jigsaw(boxes: &Layout, rng: &mut impl Rng) -> Option<Layout> {
    let side = boxes.side();
    let mut regions = boxes.regions();
    for _ in 0..6 * boxes.cell_count() {
        let [one, other] = [0; 2].map(|_| below(side, rng));
        if one != other
            && let Some(traded) = trade(regions[one], regions[other], side, rng)
        {
            [regions[one], regions[other]] = traded;
        }
    }
    if regions.iter().any(|region| boxes.groups().contains(region)) {
        return None;
    }
    Layout::of_regions(side, &regions).ok()
}

/// Two regions after each has taken a square of the other, if both are still in one piece.
fn trade(one: Cells, other: Cells, side: usize, rng: &mut impl Rng) -> Option<[Cells; 2]> {
    let taken = any((around(one, side) & other).iter(), rng)?;
    let given = any((around(other.without(taken), side) & one).iter(), rng)?;
    let traded = [
        one.with(taken).without(given),
        other.with(given).without(taken),
    ];
    let are_whole = traded.iter().all(|&region| is_connected(region, side));
    are_whole.then_some(traded)
}
