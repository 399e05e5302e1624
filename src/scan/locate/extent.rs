//! Decides where in a lattice the grid begins and ends.

use std::ops::Range;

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
/// The share of its box lines that a grid with no other lines must show.
const BOX_LINES: f32 = 0.96;

/// The sizes that are read.
pub const SIDES: [usize; 8] = [4, 5, 6, 7, 8, 9, 12, 16];

/// What the lines along a lattice enclose.
pub enum Extent {
    /// A grid of one of the [`SIDES`].
    Grid(Block),
    /// Nine boxes, whatever lines there are within them.
    Boxes(Block),
    /// A grid that is cut off, or of another size.
    Other(Block),
}

/// The grids in `lattice`. Several puzzles on a page may share one.
pub fn extents(pyramid: &Pyramid, lattice: &Lattice) -> Vec<Extent> {
    let seen = &lattice.seen;
    let reach = if seen.size().iter().all(|&size| size > 9) {
        16
    } else {
        9
    };
    let widened = |r: Range<i32>| r.start.min(r.end - reach) - 1..r.end.max(r.start + reach) + 1;
    let around = Block(seen.0.clone().map(widened));
    let survey = Survey::new(pyramid, &lattice.perspective, seen, around.clone());
    let lines = Evidence {
        usual: survey.usual_contrast(seen).max(GRAIN),
        survey,
    };
    let mut grids: Vec<_> = SIDES
        .into_iter()
        .flat_map(|side| around.windows(side))
        .filter(|block| lines.is_grid(block) && lines.is_whole(block))
        .map(|block| (lines.likeness(&block), block))
        .collect();
    let mut extents = Vec::new();
    while let Some((_, best)) = grids.iter().max_by(|a, b| a.0.total_cmp(&b.0)).cloned() {
        grids.retain(|(_, block)| !block.overlaps(&best));
        extents.push(Extent::Grid(best));
    }
    if extents.is_empty() {
        let whole = lines.extended(seen);
        let is_large = whole.size().iter().all(|&size| size >= 4);
        if is_large && lines.is_grid(&whole) && lines.is_aligned(&whole) {
            extents.push(Extent::Other(whole));
        }
    }
    let boxes = around.windows(9).filter(|block| {
        let is_on_tiles = Axis::BOTH.map(|axis| block.squares(axis).start % 3) == [0, 0];
        lattice.parts == 3 && is_on_tiles && lines.has_box_lines(block)
    });
    extents.extend(boxes.map(Extent::Boxes));
    extents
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

    /// Highest where every inner line is present and, in a 9×9, every third one is heavy. A grid
    /// need not have a border.
    fn likeness(&self, block: &Block) -> f32 {
        let borders_a_box = |side: &Side| {
            block.size() == [9; 2] && (side.line - block.lines(side.axis).start) % 3 == 0
        };
        let weight = |side: Side| {
            let contrast = self.survey.contrast(side);
            (contrast - self.usual).max(0.0) / (contrast + self.usual)
        };
        let lines = block.inner_sides().map(|side| self.presence(side));
        lines
            .chain(block.sides().filter(borders_a_box).map(weight))
            .sum()
    }

    fn is_grid(&self, block: &Block) -> bool {
        let is_crossed = |axis| {
            block
                .squares(axis)
                .all(|square| self.crossing(block, axis, square) >= EACH_STRIP)
        };
        Axis::BOTH.into_iter().all(is_crossed) && self.share(block.inner_sides()) >= WHOLE_GRID
    }

    /// Whether `block` is all of its grid. A keypad, or the next puzzle, can prolong a grid in one
    /// direction; but what is nine long is a 9×9 that is cut off.
    fn is_whole(&self, block: &Block) -> bool {
        let ([side, _], [columns, rows]) = (block.size(), self.extended(block).size());
        let longest = columns.max(rows);
        columns.min(rows) == side
            && (side == 9 || longest <= side + 2 && longest != 9 && self.is_aligned(block))
    }

    fn has_box_lines(&self, block: &Block) -> bool {
        let sides = || block.inner_sides().filter(|side| side.line % 3 == 0);
        let least = 3.0 * self.survey.usual_contrast(block).max(GRAIN);
        let heavy = sides().filter(|&side| self.survey.contrast(side) > least);
        heavy.count() as f32 >= BOX_LINES * sides().count() as f32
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
