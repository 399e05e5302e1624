//! Tells a puzzle's givens from a player's entries, by hand and by colour.

use super::ink::Ink;

/// Inks that differ by fewer levels than this are the same.
const SAME_INK: f32 = 28.0;
/// No Sudoku has fewer than 17 givens, and highlighting can take a few out of their colour.
const FEWEST_GIVENS: usize = 14;
/// The log odds that the digits in a like ink add if they all agree.
const VOTE: f32 = 3.0;
/// Log odds that leave no doubt of handwriting.
const SURELY_BY_HAND: f32 = 3.0;
/// How far the log odds of a printed digit stray from the average of its page.
const SPREAD_OF_PRINT: f32 = 4.5;

/// How a digit is written.
pub struct Writing {
    pub ink: Ink,
    /// The network's log odds.
    pub handwritten: f32,
}

/// For each digit, the probability that it is a given. `blanks` are the squares with no digit.
pub fn given_chances(digits: &[Writing], blanks: &[Ink]) -> Vec<f32> {
    let mut chances: Vec<f32> = printed_chances(digits);
    let mut inks = same_inks(
        digits,
        (0..digits.len()).filter(|&i| chances[i] > 0.5).collect(),
    );
    let plainness = |ink: &[usize]| {
        ink.iter().map(|&i| digits[i].ink.plainness()).sum::<f32>() / ink.len() as f32
    };
    inks.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
    let Some(place) = inks.iter().position(|ink| ink.len() >= FEWEST_GIVENS) else {
        return chances;
    };
    let givens = inks.remove(place);
    for others in &inks {
        let factor = given_in_other_ink(digits, others, &givens);
        others.iter().for_each(|&index| chances[index] *= factor);
    }

    if givens.len() + 2 >= digits.len() {
        let papers: Vec<_> = givens.iter().map(|&index| digits[index].ink).collect();
        let is_plain = |ink: &Ink| blanks.iter().any(|blank| blank.has_paper_of(ink));
        let is_shade = |ink: &Ink| {
            papers
                .iter()
                .filter(|other| other.has_paper_of(ink))
                .count()
                >= FEWEST_GIVENS
        };
        // Some apps write every digit alike, and shade the squares of the givens.
        if papers.iter().any(|ink| is_shade(ink) && !is_plain(ink)) {
            let plain = givens.iter().filter(|&&index| is_plain(&digits[index].ink));
            plain.for_each(|&index| chances[index] *= 0.2);
        }
    }
    chances
}

/// The probability that a digit in the ink of `others` is a given, though `givens` has another.
fn given_in_other_ink(digits: &[Writing], others: &[usize], givens: &[usize]) -> f32 {
    let ink = digits[others[0]].ink;
    // Apps reverse the selected digit, and its like, be they givens or not.
    if others.len() <= 9 && ink.is_light() != digits[givens[0]].ink.is_light() {
        return 0.6;
    }
    let differences = givens
        .iter()
        .map(|&index| digits[index].ink.difference(&ink));
    (0.7 * SAME_INK / differences.fold(f32::MAX, f32::min))
        .powi(2)
        .max(0.05)
}

/// The probability that each digit is printed. Digits in a like ink have a say, as one pen wrote
/// them.
fn printed_chances(digits: &[Writing]) -> Vec<f32> {
    let threshold = threshold_of_print(digits);
    let log_odds = |digit: &Writing| threshold - digit.handwritten;
    let chance = |digit: &Writing| {
        let (mut votes, mut voters) = (0.0, 1.0);
        for other in digits {
            let likeness = (-(digit.ink.difference(&other.ink) / SAME_INK).powi(2)).exp();
            votes += likeness * (log_odds(other) / 2.0).tanh();
            voters += likeness;
        }
        1.0 / (1.0 + (-log_odds(digit) - VOTE * votes / voters).exp())
    };
    digits.iter().map(chance).collect()
}

/// The log odds of handwriting up to which a digit is print. Print is uniform, so where someone has
/// written, a digit that is less surely print than the rest is in a neat hand.
fn threshold_of_print(digits: &[Writing]) -> f32 {
    let log_odds = digits.iter().map(|digit| digit.handwritten);
    let print: Vec<f32> = log_odds
        .clone()
        .filter(|&log_odds| log_odds < 0.0)
        .collect();
    if print.is_empty()
        || log_odds
            .filter(|&log_odds| log_odds > SURELY_BY_HAND)
            .count()
            < 2
    {
        return 0.0;
    }
    (print.iter().sum::<f32>() / print.len() as f32 + SPREAD_OF_PRINT).min(0.0)
}

/// Parts `indices` into groups, in which a chain of like inks links any two digits.
fn same_inks(digits: &[Writing], mut indices: Vec<usize>) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    while let Some(first) = indices.pop() {
        let mut group = vec![first];
        let mut next = 0;
        while let Some(&member) = group.get(next) {
            let is_like =
                |&mut i: &mut usize| digits[member].ink.difference(&digits[i].ink) < SAME_INK;
            group.extend(indices.extract_if(.., is_like));
            next += 1;
        }
        groups.push(group);
    }
    groups
}
