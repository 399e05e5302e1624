//! One square, cut out and straightened for the network.

use std::array;

use crate::rules::sudoku::Cell;
use crate::scan::geometry::Point;
use crate::scan::grey::Pyramid;
use crate::scan::locate::Mesh;

/// The pixels along a patch's side.
pub const PATCH: usize = 32;
/// How many of them the square takes. The rest show its lines, and what strays over them.
const SQUARE: f32 = 28.0;
/// The rows and columns that are clear of the lines.
const MIDDLE: std::ops::Range<usize> = 6..26;
/// Added to a patch's contrast, so that the grain of an empty square stays faint.
const GRAIN: f32 = 12.0;

/// Grey levels in reading order.
pub struct Patch([f32; PATCH * PATCH]);

/// How a square is framed.
#[derive(Clone, Copy)]
pub struct Framing {
    /// In squares.
    pub shift: Point,
    pub zoom: f32,
}

impl Framing {
    pub const CENTRED: Self = Self::new(0.0, 0.0, 1.0);

    pub const fn new(x: f32, y: f32, zoom: f32) -> Self {
        Self {
            shift: Point::new(x, y),
            zoom,
        }
    }
}

pub fn middle_of(cell: Cell) -> Point {
    Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

impl Patch {
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, cell: Cell, framing: Framing) -> Self {
        let step = (SQUARE * framing.zoom).recip();
        let grey = pyramid.for_step(mesh.pitch() * step * 0.75);
        let middle = middle_of(cell) + framing.shift;
        let offset = |index: usize| (index as f32 + 0.5 - PATCH as f32 / 2.0) * step;
        Self(array::from_fn(|index| {
            grey.at(mesh.at(middle + Point::new(offset(index % PATCH), offset(index / PATCH))))
        }))
    }

    /// 0 for paper and nearly 1 for ink, be it dark or light, as `scripts/training` has it.
    pub fn normalised(&self) -> Vec<f32> {
        let mut middle: Vec<f32> = MIDDLE
            .flat_map(|y| &self.0[y * PATCH..][MIDDLE])
            .copied()
            .collect();
        middle.sort_unstable_by(f32::total_cmp);
        let paper = middle[middle.len() / 2];
        let skew: f32 = middle.iter().map(|level| (level - paper).powi(3)).sum();
        let full_ink = if skew > 0.0 {
            middle[middle.len() - 1] - paper + GRAIN
        } else {
            middle[0] - paper - GRAIN
        };
        self.0
            .iter()
            .map(|level| ((level - paper) / full_ink).clamp(-1.0, 2.0))
            .collect()
    }
}
