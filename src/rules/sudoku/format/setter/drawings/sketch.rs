//! Where a setter's shapes lie on the board: through which squares, on which edge or corner.

use crate::rules::sudoku::format::setter::centre_of;
use crate::rules::sudoku::{Cell, Colour, Form, Layout, Point, Shape};

/// A line or an arrow that runs from square to square.
#[derive(Clone)]
pub struct Path {
    /// Places among the shapes. A path may have been drawn in pieces.
    pub shapes: Vec<usize>,
    pub cells: Vec<Cell>,
    pub colour: Colour,
}

/// A disc, a ring, a pill or a square.
#[derive(Clone, Copy)]
pub struct Spot {
    pub shape: usize,
    pub centre: Point,
    pub width: i16,
    pub height: i16,
    pub is_round: bool,
    pub fill: Tone,
}

/// The colours that custom gives a meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// White, or clear.
    Paper,
    Grey,
    Black,
    Green,
    Blue,
    Purple,
    Other,
}

impl Tone {
    pub fn of(Colour([red, green, blue, opacity]): Colour) -> Self {
        let [red, green, blue] = [red, green, blue].map(i32::from);
        let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
        match high - low {
            _ if opacity == 0 || low > 245 => Self::Paper,
            ..25 if high < 70 && opacity > 200 => Self::Black,
            ..25 => Self::Grey,
            _ if green == high && green - blue > 20 && green - red > 20 => Self::Green,
            _ if green == low && red - green > 20 && blue - green > 20 => Self::Purple,
            _ if blue == high && red == low => Self::Blue,
            _ => Self::Other,
        }
    }
}

/// The shapes, sorted by what they could be.
pub struct Sketch<'a> {
    pub layout: &'a Layout,
    pub shapes: &'a [Shape],
    pub lines: Vec<Path>,
    pub arrows: Vec<Path>,
    pub spots: Vec<Spot>,
    pub texts: Vec<(usize, Point, &'a str)>,
}

impl<'a> Sketch<'a> {
    pub fn new(layout: &'a Layout, shapes: &'a [Shape]) -> Self {
        let mut sketch = Self {
            layout,
            shapes,
            lines: Vec::new(),
            arrows: Vec::new(),
            spots: Vec::new(),
            texts: Vec::new(),
        };
        for (shape, drawn) in shapes.iter().enumerate() {
            let path = |points| {
                let (shapes, cells, colour) = (vec![shape], walk(layout, points)?, drawn.stroke);
                Some(Path {
                    shapes,
                    cells,
                    colour,
                })
            };
            match drawn.form {
                Form::Line(ref points) => sketch.lines.extend(path(points)),
                Form::Arrow(ref points) => sketch.arrows.extend(path(points)),
                Form::Text {
                    centre, ref text, ..
                } => sketch.texts.push((shape, centre, text)),
                Form::Box {
                    centre,
                    width,
                    height,
                    is_round,
                    angle: 0,
                } => {
                    let fill = Tone::of(drawn.fill);
                    sketch.spots.push(Spot {
                        shape,
                        centre,
                        width,
                        height,
                        is_round,
                        fill,
                    });
                }
                _ => {}
            }
        }
        sketch
    }

    /// The squares whose middles lie under a spot that fills most of each, in reading order.
    pub fn under(&self, spot: &Spot) -> Vec<Cell> {
        let reach = |length: i16| (length - 50) / 2;
        let is_under = |cell: &Cell| {
            let middle = centre_of(*cell);
            (middle.x - spot.centre.x).abs() < reach(spot.width)
                && (middle.y - spot.centre.y).abs() < reach(spot.height)
        };
        self.layout.cells().iter().filter(is_under).collect()
    }

    /// The two squares whose shared edge has this point as its middle.
    pub fn edge(&self, at: Point) -> Option<[Cell; 2]> {
        let (x, y) = match (is_on_line(at.x), is_on_line(at.y)) {
            (true, false) => (50, 0),
            (false, true) => (0, 50),
            _ => return None,
        };
        let side = |sign: i16| cell_at(self.layout, at.x + sign * x, at.y + sign * y);
        Some([side(-1)?, side(1)?])
    }

    /// The top left of the four squares that meet at this point.
    pub fn corner(&self, at: Point) -> Option<Cell> {
        cell_at(self.layout, at.x + 50, at.y + 50)?;
        cell_at(self.layout, at.x - 50, at.y - 50).filter(|_| is_on_line(at.x) && is_on_line(at.y))
    }
}

pub fn cell_at(layout: &Layout, x: i16, y: i16) -> Option<Cell> {
    let [column, row] = [x, y].map(|length| usize::try_from(length).ok());
    layout.cell(row? / 100, column? / 100)
}

pub fn distance(a: Point, b: Point) -> i16 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

fn is_on_line(length: i16) -> bool {
    !(15..=85).contains(&length.rem_euclid(100))
}

/// The squares that a line passes through. A straight stretch lists only its ends.
fn walk(layout: &Layout, points: &[Point]) -> Option<Vec<Cell>> {
    let mut cells: Vec<Cell> = Vec::new();
    for point in points {
        let is_inside = point.x % 100 != 0 && point.y % 100 != 0;
        let goal = cell_at(layout, point.x, point.y).filter(|_| is_inside)?;
        let Some(mut at) = cells.last().copied() else {
            cells.push(goal);
            continue;
        };
        let rows = goal.row() as isize - at.row() as isize;
        let columns = goal.column() as isize - at.column() as isize;
        if rows != 0 && columns != 0 && rows.abs() != columns.abs() {
            return None;
        }
        while at != goal {
            at = at.moved((rows.signum(), columns.signum()), layout.side())?;
            cells.push(at);
        }
    }
    (cells.len() > 1).then_some(cells)
}

/// The paths, with any two that alone end in the same square made one.
pub fn joined(paths: &[Path]) -> Vec<Path> {
    let is_joint = |cell: &Cell| paths.iter().filter(|it| it.cells.contains(cell)).count() == 2;
    let mut whole: Vec<Path> = Vec::new();
    for mut path in paths.iter().cloned() {
        for _ in 0..2 {
            let end = path.cells[path.cells.len() - 1];
            let meets =
                |other: &Path| other.cells.starts_with(&[end]) || other.cells.ends_with(&[end]);
            if let Some(place) = whole.iter().position(meets).filter(|_| is_joint(&end)) {
                let mut other = whole.remove(place);
                if other.cells[0] != end {
                    other.cells.reverse();
                }
                path.cells.extend(&other.cells[1..]);
                path.shapes.extend(other.shapes);
            }
            path.cells.reverse();
        }
        whole.push(path);
    }
    whole
}
