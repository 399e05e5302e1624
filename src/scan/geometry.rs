//! Points, and the perspective that carries a flat grid into a picture.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place, or the step between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// The corners of something four-sided, clockwise from its top left.
pub type Corners = [Point; 4];

impl Point {
    /// The point at these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area of the parallelogram on both steps: positive if `other` is clockwise of this.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that is `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The corners of the upright square from (`low`, `low`) to (`high`, `high`).
pub fn square(low: f32, high: f32) -> Corners {
    [(low, low), (high, low), (high, high), (low, high)].map(|(x, y)| Point::new(x, y))
}

pub fn area([a, b, c, d]: Corners) -> f32 {
    (c - a).cross(d - b) / 2.0
}

pub fn centre([a, b, c, d]: Corners) -> Point {
    (a + b + c + d) * 0.25
}

/// A homography: how a camera sees a plane.
#[derive(Clone, Copy, Debug)]
pub struct Perspective([f32; 8]);

impl Perspective {
    /// The one that best carries the first point of each pair to the second, by least squares.
    pub fn fit(pairs: impl IntoIterator<Item = (Point, Point)>) -> Option<Self> {
        let mut normal = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [x, y, u, v] = [from.x, from.y, to.x, to.y].map(f64::from);
            for equation in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v],
            ] {
                for (row, factor) in normal.iter_mut().zip(equation) {
                    add_multiple(row, equation, factor);
                }
            }
        }
        let terms = solve(normal).map(|term| term as f32);
        terms.iter().all(|t| t.is_finite()).then_some(Self(terms))
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        Point::new(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).recip()
    }

    /// The point that is carried to `image`.
    pub fn invert(&self, image: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        let along_x = Point::new(a, d) - image * g;
        let along_y = Point::new(b, e) - image * h;
        let rest = image - Point::new(c, f);
        Point::new(rest.cross(along_y), along_x.cross(rest)) * along_x.cross(along_y).recip()
    }

    /// How long a unit at `point` is in the picture.
    pub fn scale_at(&self, point: Point) -> f32 {
        let unit = square(-0.5, 0.5).map(|corner| self.apply(point + corner));
        area(unit).abs().sqrt()
    }
}

fn add_multiple(row: &mut [f64; 9], other: [f64; 9], factor: f64) {
    for (term, other) in row.iter_mut().zip(other) {
        *term += factor * other;
    }
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so no rows need swapping.
fn solve(mut rows: [[f64; 9]; 8]) -> [f64; 8] {
    for index in 0..8 {
        let pivot = rows[index].map(|term| term / rows[index][index]);
        for row in &mut rows {
            add_multiple(row, pivot, -row[index]);
        }
        rows[index] = pivot;
    }
    rows.map(|row| row[8])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_perspective_carries_four_corners_there_and_back() {
        let seen = [(90., 40.), (700., 120.), (640., 800.), (20., 610.)];
        let pairs = square(0.0, 9.0)
            .into_iter()
            .zip(seen.map(|(x, y)| Point::new(x, y)));
        let perspective = Perspective::fit(pairs.clone()).unwrap();
        for (from, to) in pairs {
            assert!((perspective.apply(from) - to).length() < 0.01);
            assert!((perspective.invert(to) - from).length() < 0.001);
        }
    }

    #[test]
    fn one_point_gives_no_perspective() {
        assert!(Perspective::fit([Default::default(); 4]).is_none());
    }
}
