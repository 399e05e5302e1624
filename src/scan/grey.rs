//! A picture in grey, at several sizes.

use super::geometry::Point;
use super::picture::{Picture, brightness, surrounding};

/// The picture at one size. Points are always in the pixels of the full picture.
pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<u8>,
    /// How many pixels of the full picture one of these spans.
    pub span: f32,
}

impl Grey {
    fn of(picture: &Picture) -> Self {
        let level = |&[r, g, b, _]: &[u8; 4]| brightness([r, g, b].map(f32::from)) as u8;
        Self {
            width: picture.width(),
            height: picture.height(),
            levels: picture.rgba().as_chunks().0.iter().map(level).collect(),
            span: 1.0,
        }
    }

    fn halved(&self) -> Self {
        let mut levels = Vec::with_capacity(self.levels.len() / 4);
        for rows in self.levels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            levels.extend(blocks.map(|(&[a, b], &[c, d])| {
                ([a, b, c, d].map(u16::from).iter().sum::<u16>() / 4) as u8
            }));
        }
        Self {
            width: self.width / 2,
            height: self.height / 2,
            levels,
            span: self.span * 2.0,
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        let Point { x, y } = point * self.span.recip();
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The level at `point`, or at the nearest edge.
    pub fn at(&self, point: Point) -> f32 {
        surrounding(point * self.span.recip(), self.width, self.height)
            .iter()
            .map(|&(index, share)| share * f32::from(self.levels[index]))
            .sum()
    }
}

/// The picture at full size, half size, and so on.
pub struct Pyramid(Vec<Grey>);

impl Pyramid {
    pub fn of(picture: &Picture) -> Self {
        let next = |grey: &Grey| (grey.width.min(grey.height) >= 300).then(|| grey.halved());
        Self(std::iter::successors(Some(Grey::of(picture)), next).collect())
    }

    pub fn sizes(&self) -> &[Grey] {
        &self.0
    }

    /// The size at which samples that are `step` apart miss no thin line.
    pub fn for_step(&self, step: f32) -> &Grey {
        let fine_enough = self.0.iter().rfind(|grey| grey.span <= step * 1.2);
        fine_enough.unwrap_or(&self.0[0])
    }
}
