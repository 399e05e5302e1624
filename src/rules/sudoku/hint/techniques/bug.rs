//! The bivalue universal grave: where every square has two candidates and every candidate two
//! places in each house, the candidates that one solution leaves over are a second solution.

use super::escape;
use super::prelude::*;

pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
    extras(position).into_iter().flat_map(|extras| {
        let ways = escape::all(position, extras).into_iter();
        ways.filter_map(move |(escape, removed)| {
            let for_type = match escape {
                Escape::OneSquare => 0,
                Escape::OneDigit | Escape::Locked(..) => 1,
                Escape::NakedSet(_, cells, _) => 1 + cells.len() as u8,
                Escape::HiddenSet(..) => return None,
            };
            let effect = match extras.iter().next() {
                Some(only) if extras.len() == 1 => Effect::Place(only),
                _ => Effect::Remove(removed),
            };
            let pattern = Pattern::Bug {
                extras: Box::new(extras),
                escape,
            };
            Some(Finding::new(Technique::Bug, pattern, effect).harder_by(for_type))
        })
    })
}

/// The candidates without which the position would be a grave.
fn extras(position: &Position) -> Option<Candidates> {
    let crowded = position.open() - position.cells_with(2);
    let is_paired = |places: Cells| matches!(places.len(), 0 | 2);
    let extras = Candidates::from_fn(|digit| {
        let places = House::all().map(|house| position.places(digit) & house.cells());
        let odd = places.filter(|&places| !is_paired(places));
        odd.filter_map(|places| (places & crowded).only()).collect()
    });
    let mut grave = position.clone();
    grave.apply(&Effect::Remove(extras));
    let all_paired = |digit| House::all().all(|h| is_paired(grave.places(digit) & h.cells()));
    (grave.cells_with(2) == grave.open() && Digit::all().all(all_paired)).then_some(extras)
}
