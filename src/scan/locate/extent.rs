//! Decides where in a lattice the grid begins and ends.

use super::block::{Axis, Block, Side};
use super::lattice::Lattice;
use super::survey::{GRAIN, Survey};
use crate::scan::grey::Pyramid;

/// The share of its inner sides that a grid must show.
const WHOLE_GRID: f32 = 0.62;
/// The share of its lines that must cross each row and column of a grid.
const EACH_STRIP: f32 = 0.35;
/// The share of its lines that must run on, for the grid to be larger.
const FURTHER_STRIP: f32 = 0.75;
/// The share of its inner sides that must lie in place, for a grid of another size to be believed.
const ALIGNED: f32 = 0.75;

/// The rows and columns of `lattice` that are a grid: nine of each if it can be a Sudoku.
pub fn grid_in(pyramid: &Pyramid, lattice: &Lattice) -> Option<Block> {
    let seen = &lattice.seen;
    let around = seen
        .0
        .clone()
        .map(|r| r.start.min(r.end - 9) - 1..r.end.max(r.start + 9) + 1);
    let survey = Survey::new(pyramid, &lattice.perspective, seen, Block(around.clone()));
    let lines = Evidence {
        usual: survey.usual_contrast(seen).max(GRAIN),
        survey,
    };
    let [lefts, tops] = around.map(|range| range.start..=range.end - 9);
    let best = lefts
        .flat_map(|left| tops.clone().map(move |top| Block::sudoku(left, top)))
        .filter(|block| lines.is_grid(block))
        .map(|block| (lines.likeness(&block), block))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, block)| block);
    let whole = lines.extended(best.as_ref().unwrap_or(seen));
    if best.is_some() && whole.size().contains(&9) {
        // A keypad, or the next puzzle, can prolong a grid in one direction.
        return best;
    }
    let is_large = whole.size().iter().all(|&size| size >= 4);
    (is_large && lines.is_grid(&whole) && lines.is_aligned(&whole)).then_some(whole)
}

/// A survey, judged by the contrast of the lines that are known to be there.
struct Evidence {
    survey: Survey,
    usual: f32,
}

impl Evidence {
    /// From 0 for no line on `side` to 1 for a clear one.
    fn presence(&self, side: Side) -> f32 {
        let faint = GRAIN.max(0.15 * self.usual);
        (self.survey.contrast(side) / faint - 1.0).clamp(0.0, 1.0)
    }

    fn share(&self, sides: impl Iterator<Item = Side>) -> f32 {
        let (sum, count) = sides.fold((0.0, 0.0), |(sum, count), side| {
            (sum + self.presence(side), count + 1.0)
        });
        sum / count
    }

    /// The share of `block`'s inner lines that cross the column or row `square`.
    fn crossing(&self, block: &Block, strips: Axis, square: i32) -> f32 {
        let axis = strips.other();
        let inner = block.squares(axis).skip(1);
        self.share(inner.map(|line| Side { axis, line, square }))
    }

    /// Highest where every line is present, and every third one is heavy.
    fn likeness(&self, block: &Block) -> f32 {
        let score = |side: Side| {
            let contrast = self.survey.contrast(side);
            let borders_a_box = (side.line - block.lines(side.axis).start) % 3 == 0;
            let weight = contrast / (contrast + 2.0 * self.usual);
            self.presence(side) + if borders_a_box { weight } else { 0.0 }
        };
        block.sides().map(score).sum()
    }

    fn is_grid(&self, block: &Block) -> bool {
        let is_crossed = |axis| {
            block
                .squares(axis)
                .all(|square| self.crossing(block, axis, square) >= EACH_STRIP)
        };
        self.share(block.inner_sides()) >= WHOLE_GRID && Axis::BOTH.into_iter().all(is_crossed)
    }

    /// Whether the lines lie where `block` expects them. A wrong lattice, laid over a real grid,
    /// has a line somewhere near most of its sides.
    fn is_aligned(&self, block: &Block) -> bool {
        let aligned = block
            .inner_sides()
            .filter(|&side| self.survey.is_in_place(side));
        aligned.count() as f32 >= ALIGNED * block.inner_sides().count() as f32
    }

    /// `block`, and the rows and columns into which its lines run on.
    fn extended(&self, block: &Block) -> Block {
        Block(Axis::BOTH.map(|axis| {
            let runs_on = |square| self.crossing(block, axis, square) >= FURTHER_STRIP;
            let mut squares = block.squares(axis);
            while runs_on(squares.start - 1) {
                squares.start -= 1;
            }
            while runs_on(squares.end) {
                squares.end += 1;
            }
            squares
        }))
    }
}
