//! The grid as it really lies: its lines followed over curved paper.

use std::array;

use super::block::{Axis, Block, Side};
use super::survey::{Profile, SLACK, STEPS, Survey};
use crate::scan::geometry::{Corners, Perspective, Point, area, centre, square};
use crate::scan::grey::Pyramid;

/// What a line pays for the square of each sideways step, in samples. A clear side earns 1.
const BENDING: f32 = 0.04;
/// What it pays for the square of its distance from where it was expected.
const STRAYING: f32 = 0.004;
/// The fit of a mesh that has followed real lines, and of one that leaves no doubt of it.
const LINES: f32 = 0.45;
const CLEAR_LINES: f32 = 0.7;
/// What box lines alone count as: more than lines that were traced along the edges of discs.
const BOX_LINES: f32 = 0.65;
/// The share of its sides that must lie in place, for a mesh to be even.
const EVEN: f32 = 0.6;

#[derive(Clone)]
pub struct Mesh {
    /// The squares in a row.
    side: usize,
    /// Where the lines cross, in reading order.
    nodes: Vec<Point>,
    /// Up to 1, where every line is clear and straight.
    fit: f32,
    /// Most of its lines, across and down, lay just where a flat grid has them. Nine rows that are
    /// laid over the seven of a grid that is cut off have a line only somewhere near.
    pub is_even: bool,
}

/// The crossings of a grid's lines, in squares.
fn crossings(side: usize) -> impl Iterator<Item = Point> {
    (0..=side).flat_map(move |y| (0..=side).map(move |x| Point::new(x as f32, y as f32)))
}

impl Mesh {
    /// Follows the lines of `block`, then again from the perspective that they suggest.
    pub fn trace(pyramid: &Pyramid, perspective: &Perspective, block: &Block) -> Self {
        let first = Self::trace_once(pyramid, perspective, block);
        match Perspective::fit(crossings(first.side).zip(first.nodes.iter().copied())) {
            Some(better) => Self::trace_once(pyramid, &better, &Block::square(0, 0, first.side)),
            None => first,
        }
    }

    /// The mesh of a grid without lines, which is taken to be flat.
    pub fn flat(perspective: &Perspective, block: &Block) -> Self {
        let [side, _] = block.size();
        let node = |crossing| perspective.apply(block.origin() + crossing);
        Self {
            side,
            nodes: crossings(side).map(node).collect(),
            fit: 0.0,
            is_even: true,
        }
    }

    /// The mesh of a 9×9 that shows only its box lines: flat, through the four places where they
    /// cross.
    pub fn of_box_lines(pyramid: &Pyramid, start: &Perspective, block: &Block) -> Option<Self> {
        let through_crossings = |perspective: &Perspective, block: &Block| {
            let traced = Self::trace_once(pyramid, perspective, block);
            Perspective::fit(square(3.0, 6.0).map(|crossing| (crossing, traced.at(crossing))))
        };
        let whole = Block::square(0, 0, 9);
        let perspective = through_crossings(&through_crossings(start, block)?, &whole)?;
        let flat = Self::flat(&perspective, &whole);
        Some(Self {
            fit: BOX_LINES,
            ..flat
        })
    }

    /// A 9×9 with each box divided evenly. The outlines of cages run so close to the thin lines
    /// that they are easily followed instead.
    pub fn by_boxes(&self) -> Option<Self> {
        let node = |crossing: Point| {
            let [x, y] = [crossing.x, crossing.y].map(|at| (at / 3.0).floor().min(2.0) * 3.0);
            let corners =
                square(0.0, 3.0).map(|corner| (corner, self.at(Point::new(x, y) + corner)));
            Some(Perspective::fit(corners)?.apply(crossing - Point::new(x, y)))
        };
        let nodes = crossings(self.side).map(|at| node(at).filter(|_| self.side == 9));
        let nodes = nodes.collect::<Option<_>>()?;
        Some(Self { nodes, ..*self })
    }

    fn trace_once(pyramid: &Pyramid, perspective: &Perspective, block: &Block) -> Self {
        let survey = Survey::new(pyramid, perspective, block, block.clone());
        let usual = survey.usual_contrast(block);
        let mut earned = 0.0;
        let [shifts_x, shifts_y] = Axis::BOTH.map(|axis| {
            let shifts = block.lines(axis).map(|line| {
                let side = |square| Side { axis, line, square };
                let profiles = block.squares(axis.other()).map(|s| survey.profile(side(s)));
                let (earnings, shifts) = follow(profiles, usual);
                earned += earnings;
                shifts
            });
            shifts.collect::<Vec<_>>()
        });
        let is_even = |axis: Axis| {
            let sides = || block.inner_sides().filter(move |side| side.axis == axis);
            let in_place = sides().filter(|&side| survey.is_in_place(side));
            in_place.count() as f32 >= EVEN * sides().count() as f32
        };
        let node = |crossing: Point| {
            let (column, row) = (crossing.x as usize, crossing.y as usize);
            let shift = Point::new(shifts_x[column][row], shifts_y[row][column]);
            perspective.apply(block.origin() + crossing + shift)
        };
        let [side, _] = block.size();
        Self {
            side,
            nodes: crossings(side).map(node).collect(),
            fit: earned / block.sides().count() as f32,
            is_even: Axis::BOTH.into_iter().all(is_even),
        }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether it has followed real lines, rather than the strokes of digits.
    pub fn has_lines(&self) -> bool {
        self.fit >= LINES
    }

    pub fn has_clear_lines(&self) -> bool {
        self.fit >= CLEAR_LINES
    }

    pub fn has_only_box_lines(&self) -> bool {
        self.fit == BOX_LINES
    }

    fn node(&self, column: usize, row: usize) -> Point {
        self.nodes[row * (self.side + 1) + column]
    }

    /// The pixel at `point`, which is in squares from the top left corner.
    pub fn at(&self, point: Point) -> Point {
        let [column, row] = [point.x, point.y].map(|at| (at as usize).min(self.side - 1));
        let on_line = |row| {
            let across = point.x - column as f32;
            self.node(column, row)
                .towards(self.node(column + 1, row), across)
        };
        on_line(row).towards(on_line(row + 1), point.y - row as f32)
    }

    pub fn corners(&self) -> Corners {
        square(0.0, self.side as f32).map(|corner| self.at(corner))
    }

    /// The side of the whole grid, in pixels.
    pub fn extent(&self) -> f32 {
        area(self.corners()).abs().sqrt()
    }

    /// The side of an average square, in pixels.
    pub fn pitch(&self) -> f32 {
        self.extent() / self.side as f32
    }

    /// Ranks the meshes of one grid: above all a true fit, then the larger, and as its boxes are a
    /// grid too, the finer.
    pub fn prominence(&self) -> f32 {
        self.extent() * self.side as f32 * self.fit.powi(3)
    }

    /// Whether the middle of either lies within the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        let holds = |outer: Corners, inner: Corners| {
            let is_inside =
                |i: usize| (outer[(i + 1) % 4] - outer[i]).cross(centre(inner) - outer[i]);
            (0..4).all(|i| is_inside(i) * area(outer) > 0.0)
        };
        holds(self.corners(), other.corners()) || holds(other.corners(), self.corners())
    }

    /// Whether its squares are the boxes of `finer`, as on a page of four puzzles.
    pub fn is_boxes_of(&self, finer: &Self) -> bool {
        self.side < finer.side
            && (2.5..4.5).contains(&(self.pitch() / finer.pitch()))
            && finer.has_clear_lines()
            && finer.is_even
            && finer.fit > self.fit - 0.1
            && self.overlaps(finer)
    }

    /// Whether both have the same squares.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_near = |corner: &Point| {
            let mut others = other.corners().into_iter();
            others.any(|other| (other - *corner).length() < 0.1 * self.pitch())
        };
        self.side == other.side && self.corners().iter().all(is_near)
    }

    /// The mesh for a grid that lies so many quarter turns clockwise from what this one assumed.
    pub fn turned(&self, turns: usize) -> Self {
        let turn = |mesh: Self, _| mesh.rearranged(|column, row| (self.side - row, column));
        (0..turns).fold(self.clone(), turn)
    }

    /// The mesh for a grid that is seen in a mirror.
    pub fn mirrored(&self) -> Self {
        self.rearranged(|column, row| (self.side - column, row))
    }

    fn rearranged(&self, source: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let node = |crossing: Point| {
            let (column, row) = source(crossing.x as usize, crossing.y as usize);
            self.node(column, row)
        };
        let nodes = crossings(self.side).map(node).collect();
        Self { nodes, ..*self }
    }
}

/// The path through the `profiles` of a line's sides that earns most, by the Viterbi algorithm:
/// what it earns, and how many squares it lies from its place at each of its nodes.
fn follow(profiles: impl Iterator<Item = Profile>, usual: f32) -> (f32, Vec<f32>) {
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
    let beside = |node: usize| path[node.saturating_sub(1)] + path[node.min(path.len() - 1)];
    let shift = |node| beside(node) / 2.0 / STEPS as f32;
    (earned, (0..=path.len()).map(shift).collect())
}

/// The highest `score` among `paths`, and the path that has it.
fn best(paths: &[(f32, Vec<f32>)], score: impl Fn(&(f32, Vec<f32>)) -> f32) -> (f32, &[f32]) {
    let scored = paths.iter().map(|path| (score(path), &path.1[..]));
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap_or_default()
}
