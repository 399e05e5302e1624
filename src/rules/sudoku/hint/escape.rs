//! What follows when at least one of some extra candidates must be true. Unique rectangles, unique
//! loops and BUGs all come to this, and number its types alike.

use super::prelude::*;

pub struct Escape {
    pub kind: Kind,
    pub removed: Candidates,
    extras: Candidates,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// Type 1: the extras are in one square.
    OneSquare,
    /// Type 2: the extras are all one digit.
    OneDigit,
    /// Type 3: the extras count as one square of a naked set with `cells`.
    NakedSet {
        house: House,
        cells: Cells,
        digits: Digits,
    },
    /// Type 3 from the other side: `digits` have too few other places, `cells`, to spare one.
    HiddenSet {
        house: House,
        cells: Cells,
        digits: Digits,
    },
    /// Type 4: the extras are in two squares, one of which must be `digit`.
    Locked { house: House, digit: Digit },
}

/// Each way in which the extras remove a candidate.
pub fn all(position: &Position, extras: Candidates) -> Vec<Escape> {
    let holders = extras.cells();
    let plain = position.select(holders, Digits::ALL) - extras;
    let mut ways = Vec::new();
    if holders.len() == 1 {
        ways.push((Kind::OneSquare, plain));
    } else if let Some(digit) = extras.digits().only() {
        ways.push((Kind::OneDigit, position.ruled_out_by(holders, digit)));
    }
    for house in holders.shared_houses().filter(|_| holders.len() > 1) {
        let others = (position.open() & house.cells()) - holders;
        let plain_digits = plain.digits() - extras.digits();
        let is_pair = holders.len() == 2;
        for digit in (plain_digits - position.digits_in(others))
            .iter()
            .filter(|_| is_pair)
        {
            let removed = plain - Candidates::of_digit(holders, digit);
            ways.push((Kind::Locked { house, digit }, removed));
        }
        for cells in (1..others.len()).flat_map(|size| sets::choose_cells(others, size)) {
            let digits = position.digits_in(cells) | extras.digits();
            if digits.len() == cells.len() + 1 {
                let removed = position.select(others - cells, digits);
                ways.push((
                    Kind::NakedSet {
                        house,
                        cells,
                        digits,
                    },
                    removed,
                ));
            }
            let outside = position.digits_in(others - cells) | extras.digits();
            let digits = (position.digits_in(cells) | plain_digits) - outside;
            if is_pair && digits.len() == cells.len() + 1 {
                let removed = position.select(cells, !digits);
                ways.push((
                    Kind::HiddenSet {
                        house,
                        cells,
                        digits,
                    },
                    removed,
                ));
            }
        }
    }
    ways.retain(|(_, removed)| !removed.is_empty());
    let escape = |(kind, removed)| Escape {
        kind,
        removed,
        extras,
    };
    ways.into_iter().map(escape).collect()
}

impl Escape {
    /// Goes on from `trap`, which says why the extras cannot all be false.
    pub fn explain(&self, position: &Position, trap: Explanation) -> Explanation {
        let holders = and(self.extras.cells());
        let mut explanation = trap.mark(Role::Other, self.extras);
        let cases = or(self.extras.iter().map(words::is));
        explanation.text += &match self.extras.len() {
            1 => " This puzzle has just one.".into(),
            _ => format!(" This puzzle has just one, which means that {cases}."),
        };
        let (house, marked, reason) = match self.kind {
            Kind::OneSquare | Kind::OneDigit => return explanation,
            Kind::NakedSet {
                house,
                cells,
                digits,
            } => {
                let reason = format!("With {}, that uses up {}", and(cells), and(digits));
                (house, position.select(cells, digits), reason)
            }
            Kind::HiddenSet {
                house,
                cells,
                digits,
            } => {
                let reason = format!(
                    "Then {holders} take at most one of {}, and the rest must fill {}",
                    and(digits),
                    and(cells)
                );
                (house, position.select(cells, digits), reason)
            }
            Kind::Locked { house, digit } => {
                let reason =
                    format!("The other of {holders} must be {digit}, which has no other place");
                (house, Candidates::NONE, reason)
            }
        };
        explanation.text += &format!(" {reason} in {house}.");
        explanation.houses([house]).mark(Role::Pattern, marked)
    }
}
