//! Aligned pair exclusion: a candidate of one square goes with no candidate of a second, as each
//! pairing would repeat a digit or empty a square that both see.

use super::prelude::*;

pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
    let pairs = position.cells_with(2);
    position.candidates().iter().filter_map(move |tried| {
        let near = pairs & position.layout().peers(tried.cell);
        // Only a square that has the tried digit can be emptied with its help.
        if !near.intersects(position.places(tried.digit)) {
            return None;
        }
        let mut partners = position.open().without(tried.cell).iter();
        partners.find_map(|partner| exclude(position, near, tried, partner))
    })
}

/// `near` has the squares of two candidates that `tried` sees.
fn exclude(position: &Position, near: Cells, tried: Candidate, partner: Cell) -> Option<Finding> {
    let peers = position.layout().peers(partner);
    let witnesses = near & peers;
    // It takes two of them, or a simpler technique would do.
    witnesses.iter().nth(1)?;
    let mut emptied = Vec::new();
    for digit in position.digits(partner) {
        if digit != tried.digit || !peers.contains(tried.cell) {
            let both = Digits::of(digit).with(tried.digit);
            let witness = witnesses.iter().find(|&w| position.digits(w) == both)?;
            emptied.push((digit, witness));
        }
    }
    // With no choice to try, the partner is a naked single.
    emptied.first()?;
    let pattern = Pattern::AlignedPair {
        tried,
        partner,
        emptied,
    };
    Finding::removing(Technique::AlignedPair, pattern, tried.into())
}
