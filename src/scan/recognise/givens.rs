//! Tells a puzzle's givens from a player's entries, by hand, colour, shading and weight.

use super::ink::Ink;
use crate::scan::statistics::{quantile, threshold};

/// Inks that differ by fewer levels than this are the same.
const SAME_INK: f32 = 28.0;
/// The log odds that the digits in a like ink add if they all agree.
const VOTE: f32 = 3.0;
/// Log odds that leave no doubt of handwriting.
const SURELY_BY_HAND: f32 = 3.0;
/// How far the log odds of a printed digit stray from the average of its page.
const SPREAD_OF_PRINT: f32 = 4.5;
/// No printed digit is this many times as tall as the usual one.
const TALLER: f32 = 1.17;
/// Bold strokes are at least this many times as wide as plain ones, on average.
const BOLD: f32 = 1.3;
/// The thinnest bold stroke is at least this many times as wide as the widest plain one.
const BOLD_GAP: f32 = 1.07;
/// The widest plain stroke, as a share of the digit's height. Blur widens strokes beyond it, and
/// fills the loops of some digits, which then look bold.
const PLAIN: f32 = 0.18;
/// Ink that is this many levels from grey is a colour.
const COLOURED: f32 = 50.0;
/// The probability that a digit is a given, if it has the look of one or lacks it.
const LIKE_A_GIVEN: f32 = 0.97;
/// The same, if its looks cannot tell.
const UNSURE: f32 = 0.6;
/// Paper that is this many levels from that of any other square is the selected one's.
const SELECTED: f32 = 80.0;

/// How a digit is written.
pub struct Writing {
    pub ink: Ink,
    /// The log odds of handwriting against print.
    pub handwritten: f32,
    /// A line or a drawing runs through it, whose colour may have been taken for its own.
    pub is_crossed: bool,
}

/// Whether a digit belongs to the puzzle.
#[derive(Clone, Copy)]
pub struct Role {
    /// The probability that it is a given.
    pub given: f32,
    /// It is printed in red, and nothing else about it tells.
    pub is_only_red: bool,
}

/// The role of each digit. `blanks` are the squares with none. The puzzle has at least the `fewest`
/// givens in one ink, unless it `has_cages`.
pub fn roles(digits: &[Writing], blanks: &[Ink], fewest: usize, has_cages: bool) -> Vec<Role> {
    let mut chances = printed_chances(digits);
    let printed: Vec<_> = (0..digits.len()).filter(|&i| chances[i] > 0.5).collect();
    let mut inks = same_inks(digits, printed.clone());
    let mean = |ink: &[usize], measure: fn(&Ink) -> f32| {
        ink.iter().map(|&i| measure(&digits[i].ink)).sum::<f32>() / ink.len() as f32
    };
    inks.sort_by(|a, b| mean(b, Ink::plainness).total_cmp(&mean(a, Ink::plainness)));
    let mut red = Vec::new();
    let needed = if has_cages {
        fewest.min(printed.len() / 5)
    } else {
        fewest
    };
    if let Some(place) = inks.iter().position(|ink| ink.len() >= needed) {
        let givens = inks.remove(place);
        for others in &inks {
            let factor = given_in_other_ink(digits, others, &givens);
            others.iter().for_each(|&index| chances[index] *= factor);
        }
        let is_selected = |&index: &usize| is_selected(digits, blanks, index);
        if !inks.iter().flatten().all(is_selected) {
            // There are entries, and a highlight or a line may hide their colour.
            for &index in givens.iter().filter(|&&index| digits[index].is_crossed) {
                chances[index] = chances[index].min(UNSURE);
            }
            for index in printed.iter().copied().filter(is_selected) {
                chances[index] = chances[index].min(1.0 - UNSURE);
            }
        }
        red = inks.concat();
        red.retain(|&index| digits[index].ink.is_red());
        let has_one_ink = givens.len() + red.len() + 2 >= printed.len();
        let shaded = shaded(digits, &givens, blanks, fewest).filter(|_| has_one_ink);
        if let Some(looks) = shaded.or_else(|| bold(digits, &givens, fewest)) {
            for index in givens.iter().copied().chain(red.drain(..)) {
                chances[index] = match looks[index] {
                    Some(true) => chances[index].max(LIKE_A_GIVEN),
                    Some(false) => 1.0 - LIKE_A_GIVEN,
                    None => chances[index].min(UNSURE),
                };
            }
        } else if has_cages
            && (mean(&givens, Ink::colourfulness) > COLOURED || 5 * printed.len() < digits.len())
        {
            // Killers often have no givens, and then even the plainest digits are coloured, or
            // nearly all are by hand.
            chances.fill(1.0 - LIKE_A_GIVEN);
        }
    }
    let role = |(index, given)| Role {
        given,
        is_only_red: red.contains(&index),
    };
    chances.into_iter().enumerate().map(role).collect()
}

/// Whether the digit at `index` is on a colour that no other square has.
fn is_selected(digits: &[Writing], blanks: &[Ink], index: usize) -> bool {
    let inks = digits.iter().map(|digit| &digit.ink).chain(blanks);
    let alike = inks.filter(|ink| ink.paper_difference(&digits[index].ink) < SELECTED);
    alike.count() == 1
}

/// Some apps write every digit alike, and shade the squares of the givens. If this one does, whether
/// each digit is on that shade or on plain paper. A highlight may hide both.
fn shaded(
    digits: &[Writing],
    givens: &[usize],
    blanks: &[Ink],
    fewest: usize,
) -> Option<Vec<Option<bool>>> {
    let is_plain = |ink: &Ink| blanks.iter().any(|blank| blank.has_paper_of(ink));
    let inks = || givens.iter().map(|&index| &digits[index].ink);
    let is_common = |ink: &Ink| inks().filter(|other| other.has_paper_of(ink)).count() >= fewest;
    let shade = inks().find(|ink| is_common(ink) && !is_plain(ink))?;
    // Where regions are tinted, blanks have many papers, and some tint may have no blank.
    let commonest =
        |ink: &Ink| 2 * blanks.iter().filter(|b| b.has_paper_of(ink)).count() > blanks.len();
    let look = |Writing { ink, .. }: &Writing| {
        (ink.has_paper_of(shade) || is_plain(ink)).then(|| ink.has_paper_of(shade))
    };
    (blanks.iter().any(commonest)).then(|| digits.iter().map(look).collect())
}

/// Others write the givens in bold. If this one does, whether each digit is bold.
fn bold(digits: &[Writing], givens: &[usize], fewest: usize) -> Option<Vec<Option<bool>>> {
    let strokes: Vec<f32> = givens.iter().map(|&i| digits[i].ink.stroke).collect();
    let between = threshold(&strokes);
    let (bold, plain): (Vec<f32>, Vec<f32>) = strokes.iter().partition(|&&s| s > between);
    let at = |strokes: &[f32], share| quantile(strokes.iter().copied(), share);
    let is_parted = bold.len() >= fewest
        && at(&plain, 0.5) < PLAIN * quantile(givens.iter().map(|&i| digits[i].ink.height), 0.5)
        && at(&bold, 0.5) > BOLD * at(&plain, 0.5)
        && at(&bold, 0.0) > BOLD_GAP * at(&plain, 1.0);
    let look = |digit: &Writing| Some(digit.ink.stroke > between);
    is_parted.then(|| digits.iter().map(look).collect())
}

/// The probability that a digit in the ink of `others` is a given, though `givens` has another.
fn given_in_other_ink(digits: &[Writing], others: &[usize], givens: &[usize]) -> f32 {
    let ink = digits[others[0]].ink;
    // Apps reverse the selected digit, and its like, be they givens or not.
    if others.len() <= 9 && ink.is_light() != digits[givens[0]].ink.is_light() {
        return UNSURE;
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
    let log_odds = print_against_hand(digits);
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

/// Gives the log odds that a digit is printed. Print is uniform, so where someone has written, a
/// digit that is less surely print than the rest, or is taller, is in a neat hand.
fn print_against_hand(digits: &[Writing]) -> impl Fn(&Writing) -> f32 + use<> {
    let print = || digits.iter().filter(|d| d.handwritten < 0.0);
    let (mut threshold, mut tallest) = (0.0, f32::MAX);
    let by_hand = digits.iter().filter(|d| d.handwritten > SURELY_BY_HAND);
    if by_hand.count() >= 2 && print().count() > 0 {
        let mean = print().map(|d| d.handwritten).sum::<f32>() / print().count() as f32;
        threshold = (mean + SPREAD_OF_PRINT).min(0.0);
        tallest = TALLER * quantile(print().map(|digit| digit.ink.height), 0.4);
    }
    move |digit| {
        let oddness = if digit.ink.height > tallest {
            SURELY_BY_HAND
        } else {
            0.0
        };
        threshold - digit.handwritten - oddness
    }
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
