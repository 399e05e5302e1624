//! Draws pictures of Sudokus for the tests.

use super::geometry::{Corners, Perspective, Point, square};
use super::picture::{Colour, Picture};

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The path of each digit, as points of two figures: x from 0 to 6, and y from 0 to 9.
const PATHS: [&str; 9] = [
    "12 40 49",
    "02 11 20 40 51 62 54 09 69",
    "01 20 40 61 63 44 24 44 66 68 49 29 08",
    "49 40 06 66",
    "60 10 04 33 54 66 58 39 19 08",
    "61 40 20 02 07 29 49 67 65 44 24 05",
    "00 60 29",
    "24 02 11 20 40 51 62 44 24 06 08 29 49 68 66 44",
    "08 29 49 67 62 40 20 02 04 25 45 64",
];

#[derive(PartialEq)]
pub enum Lines {
    All,
    /// No outer border.
    Inner,
    None,
}

/// A page with a grid on it.
pub struct Page {
    /// The digits of a 9×9 grid, which repeat in a larger one.
    pub digits: String,
    /// The squares along a side.
    pub order: usize,
    pub corners: Corners,
    pub paper: Colour,
    pub ink: Colour,
    pub lines: Lines,
    /// How many squares the middle of the page bulges by.
    pub bulge: f32,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            digits: PUZZLE.into(),
            order: 9,
            corners: square(40.0, 400.0),
            paper: [235.0; 3],
            ink: [30.0; 3],
            lines: Lines::All,
            bulge: 0.0,
        }
    }
}

impl Page {
    pub fn picture(&self) -> Picture {
        let order = self.order as f32;
        let perspective =
            Perspective::fit(square(0.0, order).into_iter().zip(self.corners)).unwrap();
        let pitch = perspective.scale_at(Point::default());
        Picture::from_fn(440, 440, |pixel| {
            let mut point = perspective.invert(pixel);
            point.y += self.bulge * (point.x / order * std::f32::consts::PI).sin();
            let depth = self.line_depth(point).max(self.digit_depth(point));
            let cover = (depth * pitch + 0.5).clamp(0.0, 1.0);
            [0, 1, 2].map(|channel| self.paper[channel] * (1.0 - cover) + self.ink[channel] * cover)
        })
    }

    /// How far `point` lies within a line, in squares. It is negative outside.
    fn line_depth(&self, point: Point) -> f32 {
        let order = self.order as f32;
        let depth = |at: f32| match at.round() {
            _ if self.lines == Lines::None => -1.0,
            line if self.lines == Lines::Inner && line % order == 0.0 => -1.0,
            line => (if line % 3.0 == 0.0 { 0.04 } else { 0.012 }) - (at - line).abs(),
        };
        let is_on_grid = [point.x, point.y]
            .iter()
            .all(|at| (-0.04..order + 0.04).contains(at));
        if is_on_grid {
            depth(point.x).max(depth(point.y))
        } else {
            -1.0
        }
    }

    /// How far `point` lies within a digit's stroke.
    fn digit_depth(&self, point: Point) -> f32 {
        if [point.x, point.y]
            .iter()
            .any(|at| !(0.0..self.order as f32).contains(at))
        {
            return -1.0;
        }
        let symbol = self.digits.as_bytes()[point.y as usize % 9 * 9 + point.x as usize % 9];
        let Some(path) = symbol
            .checked_sub(b'1')
            .map(|index| PATHS[usize::from(index)])
        else {
            return -1.0;
        };
        let place = |figures: &[u8]| {
            let [x, y] = [figures[0], figures[1]].map(|figure| f32::from(figure - b'0'));
            Point::new(
                point.x.floor() + 0.33 + x * 0.056,
                point.y.floor() + 0.23 + y * 0.06,
            )
        };
        let places = path.as_bytes().chunks(3).map(place);
        let distances = places.clone().zip(places.skip(1)).map(|(from, to)| {
            let (step, rest) = (to - from, point - from);
            let share = (step.x * rest.x + step.y * rest.y) / step.length().powi(2);
            (point - from.towards(to, share.clamp(0.0, 1.0))).length()
        });
        0.04 - distances.fold(1.0, f32::min)
    }
}
