//! The two uses of a basic pattern: to remove candidates, or to uncover a single at once.

use super::prelude::*;

/// A finding for each of the patterns that removes a candidate.
pub fn removals(
    position: &Position,
    patterns: impl Iterator<Item = Basic>,
) -> impl Iterator<Item = Finding> {
    patterns.filter_map(|basic| {
        let removed = basic.rules_out() & position.candidates();
        Finding::removing(basic.technique(), Pattern::Basic(basic), removed)
    })
}

/// The hidden singles that a pattern uncovers in these houses.
pub fn singles(
    position: &Position,
    technique: Technique,
    basic: Basic,
    houses: impl Iterator<Item = House>,
) -> impl Iterator<Item = Finding> {
    let removed = basic.rules_out() & position.candidates();
    let digits = removed.digits();
    let tries = houses.flat_map(move |house| digits.iter().map(move |digit| (house, digit)));
    tries.filter_map(move |(house, digit)| {
        let places = position.places(digit) & house.cells();
        let left = (places - removed[digit]).only();
        let single = Candidate::new(left.filter(|_| places.len() > 1)?, digit);
        let pattern = Pattern::Direct {
            basic,
            house,
            single,
        };
        Some(Finding::placing(technique, pattern, single))
    })
}
