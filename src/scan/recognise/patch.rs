//! A part of a grid, cut out and straightened for a network.

use std::array;

use crate::scan::geometry::Point;
use crate::scan::sheet::{Edge, Sheet};

/// The pixels along a patch's side.
pub const PATCH: usize = 32;
/// The rows and columns that are clear of a square's lines.
const MIDDLE: std::ops::Range<usize> = 6..26;
/// Added to a patch's contrast, so that the grain of an empty square stays faint.
const GRAIN: f32 = 12.0;

/// What a patch shows, as `scripts/training` has it: its middle, and the steps across and down it.
#[derive(Clone, Copy)]
pub struct View(Point, Point, Point);

impl View {
    /// A square with its lines, and what strays over them.
    pub fn square(sheet: &Sheet, square: usize) -> Self {
        Self::upright(sheet.middle(square), 8.0 / 7.0, 8.0 / 7.0)
    }

    /// The top left of a square, where a cage has its sum.
    pub fn corner(sheet: &Sheet, square: usize) -> Self {
        Self::upright(sheet.middle(square) - Point::new(0.21, 0.28), 0.64, 0.54)
    }

    /// An edge, running down the patch.
    pub fn edge(sheet: &Sheet, edge: Edge) -> Self {
        let (middle, across, along) = sheet.frame(edge);
        Self(middle, across * 0.54, along * 0.84)
    }

    fn upright(middle: Point, width: f32, height: f32) -> Self {
        Self(middle, Point::new(width, 0.0), Point::new(0.0, height))
    }

    pub fn zoomed(self, zoom: f32) -> Self {
        Self(self.0, self.1 * zoom.recip(), self.2 * zoom.recip())
    }

    /// Nearly the same, in four other framings. What is unclear in one may be clear in the rest.
    pub fn others(self) -> [Self; 4] {
        [
            (-1.0, -1.0, 1.08),
            (1.0, 1.0, 1.08),
            (1.0, -1.0, 0.94),
            (-1.0, 1.0, 0.94),
        ]
        .map(|(x, y, zoom)| {
            let shift = (self.1 * x + self.2 * y) * 0.035;
            Self(self.0 + shift, self.1, self.2).zoomed(zoom)
        })
    }
}

/// Grey levels in reading order.
pub struct Patch([f32; PATCH * PATCH]);

impl Patch {
    pub fn cut(sheet: &Sheet, View(middle, across, down): View) -> Self {
        let grey = sheet.greys(0.75 * across.length() / PATCH as f32);
        let offset = |index: usize| (index as f32 + 0.5) / PATCH as f32 - 0.5;
        Self(array::from_fn(|index| {
            grey(middle + across * offset(index % PATCH) + down * offset(index / PATCH))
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
