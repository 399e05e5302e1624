//! What follows when at least one of some extra candidates must be true.

use super::prelude::*;

/// Each way in which the extras remove candidates, with those that it removes.
pub fn all(position: &Position, extras: Candidates) -> Vec<(Escape, Candidates)> {
    let holders = extras.cells();
    let plain = position.select(holders, Digits::ALL) - extras;
    let mut ways = Vec::new();
    if holders.len() == 1 {
        ways.push((Escape::OneSquare, plain));
    } else if let Some(digit) = extras.digits().only() {
        ways.push((Escape::OneDigit, position.ruled_out_by(holders, digit)));
    }
    for house in holders.shared_houses().filter(|_| holders.len() > 1) {
        let others = (position.open() & house.cells()) - holders;
        let plain_digits = plain.digits() - extras.digits();
        let is_pair = holders.len() == 2;
        let locked = plain_digits - position.digits_in(others);
        for digit in locked.iter().filter(|_| is_pair) {
            let removed = plain - Candidates::of_digit(holders, digit);
            ways.push((Escape::Locked(house, digit), removed));
        }
        for cells in (1..others.len()).flat_map(|size| sets::choose_cells(others, size)) {
            let digits = position.digits_in(cells) | extras.digits();
            if digits.len() == cells.len() + 1 {
                let removed = position.select(others - cells, digits);
                ways.push((Escape::NakedSet(house, cells, digits), removed));
            }
            let outside = position.digits_in(others - cells) | extras.digits();
            let digits = (position.digits_in(cells) | plain_digits) - outside;
            if is_pair && digits.len() == cells.len() + 1 {
                let removed = position.select(cells, !digits);
                ways.push((Escape::HiddenSet(house, cells, digits), removed));
            }
        }
    }
    ways.retain(|(_, removed)| !removed.is_empty());
    ways
}
