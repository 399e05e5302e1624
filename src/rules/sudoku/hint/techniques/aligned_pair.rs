//! Aligned pair exclusion: a candidate of one square goes with no candidate of a second, as each
//! pairing would repeat a digit or empty a square that both see.

use super::prelude::*;

pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
    let pairs = position.cells_with(2);
    position.candidates().iter().filter_map(move |tried| {
        let mut partners = position.open().without(tried.cell).iter();
        partners.find_map(|partner| exclude(position, pairs, tried, partner))
    })
}

fn exclude(position: &Position, pairs: Cells, tried: Candidate, partner: Cell) -> Option<Finding> {
    let witnesses = pairs & tried.cell.peers() & partner.peers();
    if witnesses.len() < 2 {
        return None;
    }
    let mut emptied = Vec::new();
    for digit in position.digits(partner) {
        if digit != tried.digit || !partner.peers().contains(tried.cell) {
            let both = Digits::of(digit).with(tried.digit);
            let witness = witnesses.iter().find(|&w| position.digits(w) == both)?;
            emptied.push((digit, witness));
        }
    }
    let pattern = Pattern::AlignedPair {
        tried,
        partner,
        emptied,
    };
    Finding::removing(Technique::AlignedPair, pattern, tried.into())
}
