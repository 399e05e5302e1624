//! The basic patterns, which are steps of their own and also serve inside forcing chains.

use super::prelude::*;

pub trait Pattern: 'static {
    fn technique(&self) -> Technique;

    /// The candidates that must be gone for the pattern to hold.
    fn needs_gone(&self) -> Candidates;

    /// The candidates that it rules out, whether or not they are still there.
    fn rules_out(&self) -> Candidates;

    fn explain(&self, position: &Position) -> Explanation;
}

/// The first of the patterns that removes a candidate.
pub fn first(position: &Position, mut patterns: impl Iterator<Item: Pattern>) -> Option<Finding> {
    patterns.find_map(|pattern| {
        let removed = pattern.rules_out() & position.candidates();
        Finding::removing(pattern.technique(), removed, move |p| pattern.explain(p))
    })
}

/// The hidden single that a pattern uncovers at once, in one of these houses.
pub fn direct(
    position: &Position,
    technique: Technique,
    pattern: impl Pattern,
    mut houses: impl Iterator<Item = House>,
) -> Option<Finding> {
    let removed = pattern.rules_out() & position.candidates();
    let (house, cell, digit) = houses.find_map(|house| {
        removed.digits().iter().find_map(|digit| {
            let left = (position.places(digit) & house.cells()) - removed[digit];
            Some((house, left.only()?, digit))
        })
    })?;
    let effect = Effect::Place(Candidate::new(cell, digit));
    Some(Finding::new(technique, effect, move |position| {
        let lost = removed[digit] & house.cells();
        let mut explanation = pattern.explain(position);
        explanation.text += &format!(
            " That keeps {digit} out of {}, and leaves it only {cell} in {house}.",
            and(lost)
        );
        explanation
            .houses([house])
            .mark(Role::Off, Candidates::of_digit(lost, digit))
    }))
}
