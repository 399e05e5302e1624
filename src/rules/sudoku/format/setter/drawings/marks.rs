//! Marks on an edge, on a corner or in a square.

use super::reader::Reader;
use super::sketch::{Spot, Tone, distance};
use crate::rules::sudoku::{Clue, Digit, Dot, DotKind, Limit, LimitKind, Quadruple};

impl Reader<'_> {
    pub fn marks_on_edges(&mut self) {
        let letters = self.sketch.texts.iter().map(|&(_, at, text)| match text {
            "X" | "x" => Some((DotKind::X, at)),
            "V" | "v" => Some((DotKind::V, at)),
            _ => None,
        });
        let dots = self.sketch.spots.iter().map(|spot| {
            let has_text = self
                .sketch
                .texts
                .iter()
                .any(|it| distance(it.1, spot.centre) < 15);
            match spot.fill {
                _ if !spot.is_round || spot.width > 50 || has_text => None,
                Tone::Paper => Some((DotKind::White(1), spot.centre)),
                Tone::Black => Some((DotKind::Black(2), spot.centre)),
                _ => None,
            }
        });
        let marks = Vec::from_iter(letters.chain(dots).flatten());
        for kind in [DotKind::White(1), DotKind::Black(2), DotKind::X, DotKind::V] {
            let found = marks
                .iter()
                .filter(|mark| mark.0 == kind)
                .filter_map(|&(_, at)| {
                    let cells = self.sketch.edge(at)?;
                    Some((Clue::Dot(Dot { kind, cells }), self.shapes_at(at, 15)))
                });
            self.accept(found.collect());
        }
    }

    pub fn quadruples(&mut self) {
        let rings = self
            .sketch
            .spots
            .iter()
            .filter(|spot| spot.is_round && spot.width >= 50);
        let found = rings.filter_map(|ring| {
            let inside = self
                .sketch
                .texts
                .iter()
                .filter(|it| distance(it.1, ring.centre) <= 30);
            let symbols = inside
                .flat_map(|text| text.2.chars())
                .filter(|c| c.is_alphanumeric());
            let digits: Vec<_> = symbols.map(Digit::from_char).collect::<Option<_>>()?;
            let corner = self
                .sketch
                .corner(ring.centre)
                .filter(|_| !digits.is_empty())?;
            let quadruple = Clue::Quadruple(Quadruple { corner, digits });
            Some((quadruple, self.shapes_at(ring.centre, 30)))
        });
        self.accept(found.collect());
    }

    pub fn parities(&mut self) {
        for (kind, word) in [(LimitKind::Even, "even"), (LimitKind::Odd, "odd")] {
            let is_mark = |spot: &&Spot| {
                let is_shaped = spot.is_round == (kind == LimitKind::Odd) && spot.width < 95;
                is_shaped && spot.fill == Tone::Grey && !self.is_read[spot.shape]
            };
            let marks = self.sketch.spots.iter().filter(is_mark);
            let found = marks.filter(|_| self.says(&[word])).filter_map(|spot| {
                let [cell] = self.sketch.under(spot).try_into().ok()?;
                Some((Clue::Limit(Limit { cell, kind }), vec![spot.shape]))
            });
            self.accept(found.collect());
        }
    }
}
