//! Totals that are written outside the board.

use super::reader::Reader;
use super::sketch::{cell_at, distance};
use crate::rules::sudoku::{Clue, Direction, Form, House, LittleKiller, Point, Sandwich};

impl Reader<'_> {
    /// The numbers off the board that have not been read.
    fn totals_outside(&self) -> impl Iterator<Item = (Point, u16)> {
        self.sketch.texts.iter().filter_map(|&(shape, at, text)| {
            let is_outside = cell_at(self.sketch.layout, at.x, at.y).is_none();
            (is_outside && !self.is_read[shape]).then_some((at, text.parse().ok()?))
        })
    }

    pub fn little_killers(&mut self) {
        let found = self
            .sketch
            .shapes
            .iter()
            .enumerate()
            .filter_map(|(shape, drawn)| {
                let Form::Arrow(points) = &drawn.form else {
                    return None;
                };
                let [tail, tip] = *points.as_slice() else {
                    return None;
                };
                let (rows, columns) = ((tip.y - tail.y).signum(), (tip.x - tail.x).signum());
                let is_way = |way: &Direction| way.step() == (rows.into(), columns.into());
                let direction = Direction::ALL.into_iter().find(is_way)?;
                let (at, total) = self
                    .totals_outside()
                    .min_by_key(|it| distance(it.0, tail))?;
                let first = cell_at(self.sketch.layout, tip.x + 50 * columns, tip.y + 50 * rows)?;
                let clue = Clue::LittleKiller(LittleKiller {
                    first,
                    direction,
                    total,
                });
                let shapes = [self.shapes_at(at, 10), vec![shape]].concat();
                (distance(at, tail) < 80 && !self.is_read[shape]).then_some((clue, shapes))
            });
        self.accept(found.collect());
    }

    pub fn sandwiches(&mut self) {
        let is_told = self.says(&["sandwich", "between the 1"]);
        let found = self
            .totals_outside()
            .filter(|_| is_told)
            .filter_map(|(at, total)| {
                let row = cell_at(self.sketch.layout, 0, at.y).map(|it| House::row(it.row()));
                let column =
                    cell_at(self.sketch.layout, at.x, 0).map(|it| House::column(it.column()));
                let line = row.or(column)?;
                Some((
                    Clue::Sandwich(Sandwich { line, total }),
                    self.shapes_at(at, 10),
                ))
            });
        self.accept(found.collect());
    }
}
