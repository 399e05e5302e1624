//! The two uses of a basic pattern: to remove candidates, or to uncover a single at once.

use super::prelude::*;

/// A finding for each of the patterns that removes a candidate.
pub fn removals(
    position: &Position,
    patterns: impl Iterator<Item = Basic>,
) -> impl Iterator<Item = Finding> {
    patterns.filter_map(|basic| {
        let removed = basic.rules_out(position);
        Finding::removing(basic.technique(), Pattern::Basic(basic), removed)
    })
}

/// The hidden singles that a pattern uncovers in these houses.
pub fn singles(
    position: &Position,
    technique: Technique,
    basic: Basic,
    houses: impl Iterator<Item = House>,
) -> Vec<Finding> {
    let removed = basic.rules_out(position);
    let digits = removed.digits();
    let mut found = Vec::new();
    for house in houses {
        for digit in digits {
            let places = position.places_in(house, digit);
            if let Some(cell) = (places - removed[digit]).only()
                && places.intersects(removed[digit])
            {
                let single = Candidate::new(cell, digit);
                let pattern = Pattern::Direct {
                    basic,
                    house,
                    single,
                };
                found.push(Finding::placing(technique, pattern, single));
            }
        }
    }
    found
}
