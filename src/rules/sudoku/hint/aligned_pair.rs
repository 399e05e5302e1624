//! Aligned pair exclusion: a candidate of one square goes with no candidate of a second, as each
//! pairing would repeat a digit or empty a square that both see.

use super::prelude::*;

pub fn find(position: &Position) -> Option<Finding> {
    let pairs = position.cells_with(2);
    position.candidates().iter().find_map(|tried| {
        position
            .open()
            .without(tried.cell)
            .iter()
            .find_map(|partner| {
                let witnesses = pairs & tried.cell.peers() & partner.peers();
                if witnesses.len() < 2 {
                    return None;
                }
                // Each digit of the partner, with the square that it would empty.
                let mut emptied = Vec::new();
                for digit in position.digits(partner) {
                    if digit != tried.digit || !partner.peers().contains(tried.cell) {
                        let both = Digits::of(digit).with(tried.digit);
                        let witness = witnesses.iter().find(|&w| position.digits(w) == both)?;
                        emptied.push((digit, witness));
                    }
                }
                Finding::removing(Technique::AlignedPair, tried.into(), move |position| {
                    explain(position, tried, partner, &emptied)
                })
            })
    })
}

fn explain(
    position: &Position,
    tried: Candidate,
    partner: Cell,
    emptied: &[(Digit, Cell)],
) -> Explanation {
    let digits: Digits = emptied.iter().map(|&(digit, _)| digit).collect();
    let witnesses = emptied.iter().map(|&(_, witness)| witness).collect();
    let cases = emptied
        .iter()
        .map(|(digit, cell)| format!("{digit} leaves nothing for {cell}"));
    let pair = Cells::of(tried.cell).with(partner);
    Explanation::new(format!(
        "If {}, {partner} is {}. But then {}.",
        words::is(tried),
        or(digits),
        and(cases)
    ))
    .look_around(pair, "two squares that limit each other")
    .mark(Role::Pattern, position.select(pair, Digits::ALL))
    .mark(Role::Other, position.select(witnesses, Digits::ALL))
}
