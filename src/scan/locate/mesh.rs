//! The grid as it really lies: its lines followed over curved paper.

use std::array;

use super::block::{Axis, Block, Side};
use super::survey::{Profile, SLACK, STEPS, Survey};
use crate::scan::geometry::{Corners, Perspective, Point, area};
use crate::scan::grey::Pyramid;

/// What a line pays for the square of each sideways step, in samples. A clear side earns 1.
const BENDING: f32 = 0.04;
/// What it pays for the square of its distance from where it was expected.
const STRAYING: f32 = 0.004;

#[derive(Clone, Copy)]
pub struct Mesh {
    /// Where the lines cross, by row and column.
    nodes: [[Point; 10]; 10],
    /// Up to 1, where every line is clear and straight.
    fit: f32,
}

impl Mesh {
    /// Follows the lines of `block`, then again from the perspective that they suggest.
    pub fn trace(pyramid: &Pyramid, perspective: &Perspective, block: Block) -> Self {
        let first = Self::trace_once(pyramid, perspective, block);
        let nodes = (0..100).map(|node| Point::new((node % 10) as f32, (node / 10) as f32));
        match Perspective::fit(nodes.map(|node| (node, first.at(node)))) {
            Some(better) => Self::trace_once(pyramid, &better, Block::sudoku(0, 0)),
            None => first,
        }
    }

    /// The mesh of a grid without lines, which is taken to be flat.
    pub fn flat(perspective: &Perspective) -> Self {
        let node = |row, column| perspective.apply(Point::new(column as f32, row as f32));
        let nodes = array::from_fn(|row| array::from_fn(|column| node(row, column)));
        Self { nodes, fit: 0.0 }
    }

    /// Whether it has followed real lines, rather than the strokes of digits.
    pub fn has_lines(&self) -> bool {
        self.fit > 0.45
    }

    fn trace_once(pyramid: &Pyramid, perspective: &Perspective, block: Block) -> Self {
        let survey = Survey::new(pyramid, perspective, &block, block.clone());
        let usual = survey.usual_contrast(&block);
        let [left, top] = Axis::BOTH.map(|axis| block.lines(axis).start);
        let mut earned = 0.0;
        let [shifts_x, shifts_y] = Axis::BOTH.map(|axis| -> [_; 10] {
            array::from_fn(|index| {
                let line = block.lines(axis).start + index as i32;
                let side = |square| Side { axis, line, square };
                let profiles = block.squares(axis.other()).map(|s| survey.profile(side(s)));
                let (earnings, shifts) = follow(profiles, usual);
                earned += earnings;
                shifts
            })
        });
        let nodes = array::from_fn(|row| {
            array::from_fn(|column| {
                let x = (left + column as i32) as f32 + shifts_x[column][row];
                let y = (top + row as i32) as f32 + shifts_y[row][column];
                perspective.apply(Point::new(x, y))
            })
        });
        Self {
            nodes,
            fit: earned / block.sides().count() as f32,
        }
    }

    /// The pixel at `point`, which is in squares from the top left corner.
    pub fn at(&self, point: Point) -> Point {
        let (column, row) = ((point.x as usize).min(8), (point.y as usize).min(8));
        let on_line =
            |nodes: &[Point; 10]| nodes[column].towards(nodes[column + 1], point.x - column as f32);
        on_line(&self.nodes[row]).towards(on_line(&self.nodes[row + 1]), point.y - row as f32)
    }

    pub fn corners(&self) -> Corners {
        [
            self.nodes[0][0],
            self.nodes[0][9],
            self.nodes[9][9],
            self.nodes[9][0],
        ]
    }

    /// The side of an average square, in pixels.
    pub fn pitch(&self) -> f32 {
        area(self.corners()).abs().sqrt() / 9.0
    }

    /// Ranks the meshes of one picture: a large grid before a small one, and above all a true fit.
    pub fn prominence(&self) -> f32 {
        self.pitch() * self.fit.powi(3)
    }

    /// The mesh for a grid that lies a quarter turn clockwise from what this one assumed.
    pub fn turned(&self) -> Self {
        let nodes = array::from_fn(|row| array::from_fn(|column| self.nodes[column][9 - row]));
        Self { nodes, ..*self }
    }

    /// The mesh for a grid that is seen in a mirror.
    pub fn mirrored(&self) -> Self {
        let nodes = self
            .nodes
            .map(|row| array::from_fn(|column| row[9 - column]));
        Self { nodes, ..*self }
    }
}

/// The path through the `profiles` of a line's sides that earns most, by the Viterbi algorithm:
/// what it earns, and how many squares it lies from its place at each of its ten nodes.
fn follow(profiles: impl Iterator<Item = Profile>, usual: f32) -> (f32, [f32; 10]) {
    let mut paths: [(f32, Vec<f32>); 2 * SLACK + 1] = Default::default();
    for profile in profiles {
        let clear = profile.iter().copied().fold(usual, f32::max) + 1.0;
        paths = array::from_fn(|index| {
            let offset = index as f32 - SLACK as f32;
            let bend = |path: &[f32]| path.last().map_or(0.0, |last| (last - offset).powi(2));
            let (earned, path) = best(&paths, |(earned, path)| earned - BENDING * bend(path));
            let gain = profile[index] / clear - STRAYING * offset * offset;
            (earned + gain, [path, &[offset][..]].concat())
        });
    }
    let (earned, path) = best(&paths, |(earned, _)| *earned);
    let shift = |node: usize| (path[node.saturating_sub(1)] + path[node.min(8)]) / 2.0;
    (earned, array::from_fn(|node| shift(node) / STEPS as f32))
}

/// The highest `score` among `paths`, and the path that has it.
fn best(paths: &[(f32, Vec<f32>)], score: impl Fn(&(f32, Vec<f32>)) -> f32) -> (f32, &[f32]) {
    let scored = paths.iter().map(|path| (score(path), &path.1[..]));
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap_or_default()
}
