//! A picture in colour, as a browser's canvas holds it.

use serde::{Deserialize, Serialize};

use super::geometry::Point;

/// Red, green and blue, each from 0 to 255.
pub type Colour = [f32; 3];

/// Pixels in reading order, each as red, green, blue and an alpha that is ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    width: usize,
    #[serde(with = "serde_bytes")]
    rgba: Vec<u8>,
}

impl Picture {
    /// The picture with these bytes, if they make one or more whole rows.
    pub fn new(width: usize, rgba: Vec<u8>) -> Option<Self> {
        (!rgba.is_empty() && rgba.len().is_multiple_of(4 * width)).then_some(Self { width, rgba })
    }

    pub(super) fn from_fn(width: usize, height: usize, colour: impl Fn(Point) -> Colour) -> Self {
        let pixel = |index| {
            let middle = Point::new((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
            let [red, green, blue] = colour(middle).map(|level| level as u8);
            [red, green, blue, u8::MAX]
        };
        let rgba = (0..width * height).flat_map(pixel).collect();
        Self { width, rgba }
    }

    /// The pixels in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rgba.len() / 4 / self.width
    }

    /// Four bytes a pixel.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The colour at `point`, or at the nearest edge.
    pub(super) fn colour_at(&self, point: Point) -> Colour {
        let mut colour = [0.0; 3];
        for (index, share) in surrounding(point, self.width, self.height()) {
            for (sum, &level) in colour.iter_mut().zip(&self.rgba[4 * index..]) {
                *sum += share * f32::from(level);
            }
        }
        colour
    }
}

/// The four pixels around `point`, each with its share in a bilinear blend.
pub(super) fn surrounding(point: Point, width: usize, height: usize) -> [(usize, f32); 4] {
    let either_side = |at: f32, size: usize| {
        let at = (at - 0.5).max(0.0).min((size - 1) as f32);
        let before = at as usize;
        (before, (before + 1).min(size - 1), at - before as f32)
    };
    let (left, right, across) = either_side(point.x, width);
    let (top, bottom, down) = either_side(point.y, height);
    [
        (top * width + left, (1.0 - down) * (1.0 - across)),
        (top * width + right, (1.0 - down) * across),
        (bottom * width + left, down * (1.0 - across)),
        (bottom * width + right, down * across),
    ]
}

pub(super) fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}
