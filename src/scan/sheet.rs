//! One grid of a picture, and the places on it.

use super::geometry::{self, Point};
use super::grey::Pyramid;
use super::locate::Mesh;
use super::picture::{Colour, Picture};

/// How far a digit reaches from the middle of its square, in squares.
const DIGIT_REACH: f32 = 0.22;

/// A grid in its picture. Points are in squares from its top left corner, and its squares are
/// numbered in reading order.
pub struct Sheet<'a> {
    pub picture: &'a Picture,
    pub pyramid: &'a Pyramid,
    pub mesh: Mesh,
}

/// Where two squares meet: one, and the one to its right or below it.
#[derive(Clone, Copy)]
pub struct Edge(pub usize, pub usize);

impl Sheet<'_> {
    pub fn side(&self) -> usize {
        self.mesh.side()
    }

    pub fn squares(&self) -> std::ops::Range<usize> {
        0..self.side() * self.side()
    }

    pub fn turned(&self, turns: usize) -> Self {
        let mesh = self.mesh.turned(turns);
        Self { mesh, ..*self }
    }

    pub fn mirrored(&self) -> Self {
        let mesh = self.mesh.mirrored();
        Self { mesh, ..*self }
    }

    pub fn by_boxes(&self) -> Option<Self> {
        let mesh = self.mesh.by_boxes()?;
        Some(Self { mesh, ..*self })
    }

    pub fn middle(&self, square: usize) -> Point {
        let (row, column) = (square / self.side(), square % self.side());
        Point::new(column as f32 + 0.5, row as f32 + 0.5)
    }

    /// The middle of `edge`, a step of one square across it, and one along it.
    pub fn frame(&self, Edge(first, second): Edge) -> (Point, Point, Point) {
        let across = self.middle(second) - self.middle(first);
        let along = Point::new(across.y, across.x);
        (self.middle(first) + across * 0.5, across, along)
    }

    /// Whether the picture ends where the digit of `square` would stand.
    pub fn is_cut_off(&self, square: usize) -> bool {
        let is_shown =
            |corner| self.pyramid.sizes()[0].contains(self.mesh.at(self.middle(square) + corner));
        !geometry::square(-DIGIT_REACH, DIGIT_REACH)
            .into_iter()
            .all(is_shown)
    }

    pub fn colour_at(&self, point: Point) -> Colour {
        self.picture.colour_at(self.mesh.at(point))
    }

    /// Gives the grey level at a point, for samples that are `step` apart.
    pub fn greys(&self, step: f32) -> impl Fn(Point) -> f32 {
        let grey = self.pyramid.for_step(self.mesh.pitch() * step);
        move |point| grey.at(self.mesh.at(point))
    }

    /// The grid alone, with `pitch` pixels to a square.
    pub fn straightened(&self, pitch: usize) -> Picture {
        let colour = |pixel| self.colour_at(pixel * (pitch as f32).recip());
        Picture::from_fn(self.side() * pitch, self.side() * pitch, colour)
    }
}

/// Every edge within a grid of this side.
pub fn edges(side: usize) -> impl Iterator<Item = Edge> + Clone {
    let squares = 0..side * side;
    let beside = squares
        .clone()
        .filter(move |square| square % side < side - 1);
    let below = squares.take(side * (side - 1));
    let beside = beside.map(|square| Edge(square, square + 1));
    beside.chain(below.map(move |square| Edge(square, square + side)))
}
