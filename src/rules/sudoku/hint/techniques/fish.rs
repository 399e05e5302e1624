//! X-Wing, Swordfish and Jellyfish: in some lines, a digit lies in only as many crossing lines.

use super::basic;
use super::prelude::*;

/// Each choice of `size` parallel lines that have from two to `most` of these places each.
pub fn bases(places: Cells, size: usize, most: usize) -> impl Iterator<Item = Lines> {
    [true, false].into_iter().flat_map(move |rows| {
        let line = if rows { House::row } else { House::column };
        let fits = |&n: &usize| (2..=most).contains(&(places & line(n).cells()).len());
        let bits = (0..9).filter(fits).fold(0, |bits, n| bits | 1 << n);
        Lines { rows, bits }.choose(size)
    })
}

pub fn patterns(position: &Position, size: usize) -> impl Iterator<Item = Basic> {
    Digit::all().flat_map(move |digit| {
        let places = position.places(digit);
        bases(places, size, size).filter_map(move |base| {
            let cover = base.crossing(places & base.cells());
            (cover.count() == size).then_some(Basic::Fish(Fish { digit, base, cover }))
        })
    })
}

pub fn find(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    basic::removals(position, patterns(position, size))
}
