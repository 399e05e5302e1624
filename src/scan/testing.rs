//! Draws pictures of Sudokus for the tests.

use super::geometry::{Corners, Perspective, Point, square};
use super::picture::{Colour, Picture};
use crate::rules::sudoku::{Cell, Cells, Sudoku};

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
    /// Only the thin ones within each box.
    Thin,
    /// Only the four between the boxes.
    Boxes,
    None,
}

/// A page with a grid on it.
pub struct Page {
    /// Its digits, and the regions that have heavy lines.
    pub puzzle: Sudoku,
    pub shaded: Cells,
    /// The share of the paper's light that shading leaves.
    pub shade: f32,
    /// The digits that are written in red.
    pub red: Cells,
    /// The digits that are written with a thin pen.
    pub thin: Cells,
    /// The size of its digits, where 1 is about half a square.
    pub digit_size: f32,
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
            puzzle: PUZZLE.parse().unwrap(),
            shaded: Cells::NONE,
            shade: 0.82,
            red: Cells::NONE,
            thin: Cells::NONE,
            digit_size: 1.0,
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
        let side = self.side();
        let perspective =
            Perspective::fit(square(0.0, side).into_iter().zip(self.corners)).unwrap();
        let pitch = perspective.scale_at(Point::default());
        Picture::from_fn(440, 440, |pixel| {
            let mut point = perspective.invert(pixel);
            point.y += self.bulge * (point.x / side * std::f32::consts::PI).sin();
            let is_among = |cells: Cells| self.cell(point).is_some_and(|at| cells.contains(at));
            let (line, digit) = (self.line_depth(point), self.digit_depth(point));
            let paper = self.paper.map(|level| {
                level
                    * if is_among(self.shaded) {
                        self.shade
                    } else {
                        1.0
                    }
            });
            let ink = if digit > line && is_among(self.red) {
                [220.0, 30.0, 30.0]
            } else {
                self.ink
            };
            let cover = (line.max(digit) * pitch + 0.5).clamp(0.0, 1.0);
            [0, 1, 2].map(|channel| paper[channel] * (1.0 - cover) + ink[channel] * cover)
        })
    }

    fn side(&self) -> f32 {
        self.puzzle.layout().side() as f32
    }

    fn cell(&self, Point { x, y }: Point) -> Option<Cell> {
        let cell = self.puzzle.layout().cell(y as usize, x as usize);
        cell.filter(|_| x >= 0.0 && y >= 0.0)
    }

    /// How far `point` lies within a line, in squares. It is negative outside.
    fn line_depth(&self, point: Point) -> f32 {
        let depth = |at: f32, step: Point| {
            let off_line = at - at.round();
            let [a, b] = [-0.5, 0.5].map(|way| self.cell(point + step * (way - off_line)));
            let region = |cell: Option<Cell>| self.puzzle.layout().region_of(cell?);
            let half_width = match self.lines {
                Lines::None => return -1.0,
                Lines::Inner | Lines::Boxes if a.is_none() || b.is_none() => return -1.0,
                Lines::Thin if region(a) != region(b) => return -1.0,
                _ if region(a) != region(b) => 0.04,
                _ if a.is_none() || self.lines == Lines::Boxes => return -1.0,
                _ => 0.012,
            };
            half_width - off_line.abs()
        };
        depth(point.x, Point::new(1.0, 0.0)).max(depth(point.y, Point::new(0.0, 1.0)))
    }

    /// How far `point` lies within a digit's stroke.
    fn digit_depth(&self, point: Point) -> f32 {
        let Some((cell, digit)) = self.cell(point).and_then(|at| Some((at, self.puzzle[at]?)))
        else {
            return -1.0;
        };
        let path = PATHS[usize::from(digit.get()) - 1];
        let middle = Point::new(point.x.floor() + 0.5, point.y.floor() + 0.5);
        let place = |figures: &[u8]| {
            let [x, y] = [figures[0], figures[1]].map(|figure| f32::from(figure - b'0'));
            middle + Point::new(x * 0.056 - 0.17, y * 0.06 - 0.27) * self.digit_size
        };
        let places = path.as_bytes().chunks(3).map(place);
        let distances = places.clone().zip(places.skip(1)).map(|(from, to)| {
            let (step, rest) = (to - from, point - from);
            let share = (step.x * rest.x + step.y * rest.y) / step.length().powi(2);
            (point - from.towards(to, share.clamp(0.0, 1.0))).length()
        });
        let pen = if self.thin.contains(cell) {
            0.022
        } else {
            0.04
        };
        pen * self.digit_size - distances.fold(1.0, f32::min)
    }
}
