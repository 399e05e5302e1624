//! Arrows, thermometers, coloured lines and diagonals.

use super::reader::{Found, Reader};
use super::sketch::{Path, Spot, Tone, distance, joined};
use crate::rules::sudoku::{Arrow, Cell, Clue, Diagonal, Form, Line, LineKind, Point};

impl Reader<'_> {
    pub fn arrows(&mut self) {
        let mut found: Vec<Found> = Vec::new();
        let mut branches = Vec::new();
        for path in &self.sketch.arrows {
            let rounds = self.sketch.spots.iter().filter(|spot| spot.is_round);
            let mut bulbs = rounds.map(|spot| (spot.shape, self.sketch.under(spot)));
            match bulbs.find(|(_, cells)| cells.contains(&path.cells[0])) {
                Some((shape, bulb)) => {
                    let line = path.cells.clone();
                    found.push((
                        Clue::Arrow(Arrow { bulb, line }),
                        vec![path.shapes[0], shape],
                    ));
                }
                None => branches.push(path),
            }
        }
        for path in branches {
            let branch = found.iter().find_map(|(clue, _)| {
                let Clue::Arrow(trunk) = clue else {
                    return None;
                };
                let fork = trunk.line.iter().position(|&cell| cell == path.cells[0])?;
                let (bulb, line) = (
                    trunk.bulb.clone(),
                    [&trunk.line[..fork], &path.cells].concat(),
                );
                Some((Clue::Arrow(Arrow { bulb, line }), path.shapes.clone()))
            });
            found.extend(branch);
        }
        self.accept(found);
    }

    pub fn lines(&mut self) {
        let mut rest = self.sketch.lines.clone();
        while let Some(colour) = rest.first().map(|path| path.colour) {
            let alike = Vec::from_iter(rest.extract_if(.., |path| path.colour == colour));
            let bulbed = self.thermometers(&alike);
            self.accept(bulbed);
            let is_unread = |is_read: &[bool], path: &Path| !is_read[path.shapes[0]];
            let alike = Vec::from_iter(alike.into_iter().filter(|it| is_unread(&self.is_read, it)));
            for kind in self.meanings(Tone::of(colour)) {
                let is_read = [joined(&alike), alike.clone()].iter().any(|paths| {
                    let found: Option<_> = paths.iter().map(|path| self.line(kind, path)).collect();
                    self.accept(found.unwrap_or_default())
                });
                if is_read {
                    break;
                }
            }
        }
    }

    /// What lines of a colour may mean: its customary rule, and then those that the words name.
    fn meanings(&self, tone: Tone) -> Vec<LineKind> {
        let half = LineKind::Whisper(self.read.side().div_ceil(2) as u8);
        let customary = match tone {
            Tone::Green => Some(half),
            Tone::Purple => Some(LineKind::Renban),
            Tone::Blue => Some(LineKind::RegionSum),
            _ => None,
        };
        let told: [(LineKind, &[&str]); 6] = [
            (
                LineKind::Between,
                &["between line", "values between", "value between"],
            ),
            (LineKind::Palindrome, &["palindrom"]),
            (half, &["german", "at least 5", "at least five"]),
            (LineKind::Whisper(4), &["dutch", "at least 4", "4 or more"]),
            (LineKind::Renban, &["renban"]),
            (LineKind::RegionSum, &["region sum", "equal sum"]),
        ];
        let told = told.into_iter().filter(|(_, stems)| self.says(stems));
        customary
            .into_iter()
            .chain(told.map(|(kind, _)| kind))
            .collect()
    }

    fn line(&self, kind: LineKind, path: &Path) -> Option<Found> {
        let (cells, mut shapes) = (path.cells.clone(), path.shapes.clone());
        if kind == LineKind::Between {
            for &end in [cells.first()?, cells.last()?] {
                shapes.push(self.circle(end, |_| true)?);
            }
        }
        let line = Line { kind, cells };
        let says_nothing =
            kind == LineKind::RegionSum && line.stretches(&self.read.layout).len() < 2;
        (!says_nothing).then_some((Clue::Line(line), shapes))
    }

    /// The lines that leave a disc of their own colour, or branch off one that does.
    fn thermometers(&self, paths: &[Path]) -> Vec<Found> {
        let (mut found, mut warm) = (Vec::new(), Vec::<Cell>::new());
        let mut rest = paths.to_vec();
        let mut take = |path: &mut Path| {
            let is_disc =
                |spot: &Spot| spot.fill != Tone::Paper && spot.fill == Tone::of(path.colour);
            let ends = [path.cells[0], path.cells[path.cells.len() - 1]];
            let discs = ends.map(|end| self.circle(end, is_disc));
            let is_start = match discs {
                [None, None] => ends.map(|end| warm.contains(&end)),
                _ => discs.map(|disc| disc.is_some()),
            };
            match is_start {
                [true, false] => {}
                [false, true] => path.cells.reverse(),
                _ => return false,
            }
            warm.extend(&path.cells);
            let (kind, cells) = (LineKind::Thermometer, path.cells.clone());
            let shapes = discs.into_iter().flatten().chain(path.shapes.clone());
            found.push((Clue::Line(Line { kind, cells }), shapes.collect()));
            true
        };
        while rest.extract_if(.., &mut take).count() > 0 {}
        found
    }

    /// The round spot that covers this square alone.
    fn circle(&self, cell: Cell, test: impl Fn(&Spot) -> bool) -> Option<usize> {
        let mut circles = self
            .sketch
            .spots
            .iter()
            .filter(|it| it.is_round && test(it));
        Some(circles.find(|it| self.sketch.under(it) == [cell])?.shape)
    }

    pub fn diagonals(&mut self) {
        let far = 100 * self.read.side() as i16;
        for (diagonal, left, right) in [(Diagonal::Falling, 0, far), (Diagonal::Rising, far, 0)] {
            let ends = [Point { x: 0, y: left }, Point { x: far, y: right }];
            let reaches = |points: &[Point], end| points.iter().any(|&it| distance(it, end) < 15);
            let drawn = self
                .sketch
                .shapes
                .iter()
                .position(|shape| match &shape.form {
                    Form::Line(points) => {
                        points.len() == 2 && ends.iter().all(|&it| reaches(points, it))
                    }
                    _ => false,
                });
            let layout = self.read.layout.clone().with_diagonal(diagonal);
            if let Some(shape) = drawn.filter(|_| self.fits(layout.clone())) {
                (self.read.layout, self.is_read[shape]) = (layout, true);
            }
        }
    }
}
