//! X-Wing, Swordfish and Jellyfish: in some lines, a digit lies in only as many crossing lines.

use super::prelude::*;

/// Some rows, or some columns, as one bit each.
#[derive(Clone, Copy)]
pub struct Lines {
    rows: bool,
    pub bits: u16,
}

impl Lines {
    pub fn iter(self) -> impl Iterator<Item = House> {
        let line = if self.rows { House::row } else { House::column };
        (0..9).filter(move |n| self.bits >> n & 1 == 1).map(line)
    }

    pub fn cells(self) -> Cells {
        sets::cells_of(self.iter())
    }

    /// The lines of the other direction that pass through these squares.
    pub fn crossing(self, cells: Cells) -> Self {
        let number = if self.rows { Cell::column } else { Cell::row };
        Self {
            rows: !self.rows,
            bits: cells.iter().fold(0, |bits, cell| bits | 1 << number(cell)),
        }
    }

    pub fn choose(self, size: usize) -> impl Iterator<Item = Self> {
        sets::choose_bits(self.bits, size).map(move |bits| Self { bits, ..self })
    }
}

/// Each choice of `size` parallel lines that have from two to `most` of these places each.
pub fn bases(places: Cells, size: usize, most: usize) -> impl Iterator<Item = Lines> {
    [true, false].into_iter().flat_map(move |rows| {
        let line = if rows { House::row } else { House::column };
        let fits = |&n: &usize| (2..=most).contains(&(places & line(n).cells()).len());
        let bits = (0..9).filter(fits).fold(0, |bits, n| bits | 1 << n);
        Lines { rows, bits }.choose(size)
    })
}

pub struct Fish {
    pub digit: Digit,
    pub base: Lines,
    pub cover: Lines,
}

impl Fish {
    pub fn body(&self, position: &Position) -> Cells {
        position.places(self.digit) & self.base.cells() & self.cover.cells()
    }

    /// These words, with the lines shaded and the body marked.
    pub fn drawn(&self, position: &Position, text: String) -> Explanation {
        let body = Candidates::of_digit(self.body(position), self.digit);
        Explanation::new(text)
            .look_at_digit(position, self.digit)
            .houses(self.base.iter().chain(self.cover.iter()))
            .mark(Role::Pattern, body)
    }
}

pub fn all(position: &Position, size: usize) -> impl Iterator<Item = Fish> {
    Digit::all().flat_map(move |digit| {
        let places = position.places(digit);
        bases(places, size, size).filter_map(move |base| {
            let cover = base.crossing(places & base.cells());
            (cover.bits.count_ones() as usize == size).then_some(Fish { digit, base, cover })
        })
    })
}

pub fn find(position: &Position, size: usize) -> Option<Finding> {
    pattern::first(position, all(position, size))
}

impl Pattern for Fish {
    fn technique(&self) -> Technique {
        match self.base.bits.count_ones() {
            2 => Technique::XWing,
            3 => Technique::Swordfish,
            _ => Technique::Jellyfish,
        }
    }

    fn needs_gone(&self) -> Candidates {
        Candidates::of_digit(self.base.cells() - self.cover.cells(), self.digit)
    }

    fn rules_out(&self) -> Candidates {
        Candidates::of_digit(self.cover.cells() - self.base.cells(), self.digit)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let Self { digit, base, cover } = *self;
        let body = self.body(position);
        let text = format!(
            "The {digit}s of {} can go only in {}, so they are the {digit}s of {} too.",
            and(base.iter()),
            and(body),
            and(cover.iter())
        );
        self.drawn(position, text)
    }
}
