//! The bivalue universal grave: where every square has two candidates and every candidate two
//! places in each house, the candidates that one solution leaves over are a second solution.

use super::escape::{self, Kind};
use super::prelude::*;

pub fn find(position: &Position) -> Option<Finding> {
    let extras = extras(position)?;
    easiest(escape::all(position, extras).into_iter().filter_map(|escape| {
        let extra = match escape.kind {
            Kind::OneSquare => 0,
            Kind::OneDigit | Kind::Locked { .. } => 1,
            Kind::NakedSet { cells, .. } => 1 + cells.len() as u8,
            Kind::HiddenSet { .. } => return None,
        };
        let effect = match extras.iter().next() {
            Some(only) if extras.len() == 1 => Effect::Place(only),
            _ => Effect::Remove(escape.removed),
        };
        let explain = move |position: &Position| {
            let trap = Explanation::new(format!(
                "Take {}, and every open square would have two candidates, each twice in every \
                 house. Such a grid has two solutions or none.",
                words::removal(extras)
            ));
            let look = "Look at how many candidates each open square has.";
            escape.explain(position, trap.look(look.into(), position.open()))
        };
        Some(Finding::new(Technique::Bug, effect, explain).harder_by(extra))
    }))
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
