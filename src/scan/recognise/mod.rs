//! Reads what is written on a grid that has been found, by its looks alone.

mod clues;
mod digits;
mod givens;
mod ink;
mod network;
mod patch;

pub use clues::{Look, Sum, wall};
pub use ink::Ink;

use std::array;

use super::guess::{Chances, Guess};
use super::sheet::Sheet;
use super::statistics::quantile;
use digits::Prediction;
use givens::{Writing, roles};

/// The share of the average digit's contrast below which a digit may be a mere trace.
const FAINT: f32 = 0.25;
/// Digits that are less tall than this, in squares, would pass for pencil marks.
const SMALL: f32 = 0.37;
/// The height to which they are enlarged.
const USUAL: f32 = 0.5;

/// The fewest givens, less a few, that a puzzle of this side has if it has no cages.
pub fn fewest_givens(side: usize) -> usize {
    side * side / 6 + 1
}

/// What has been seen of each square of an upright grid.
pub struct Squares {
    pub inks: Vec<Ink>,
    pub looks: Vec<Look>,
}

impl Squares {
    pub fn of(sheet: &Sheet) -> Self {
        Self {
            inks: inks(sheet),
            looks: sheet.squares().map(|at| Look::at(sheet, at)).collect(),
        }
    }
}

fn inks(sheet: &Sheet) -> Vec<Ink> {
    sheet.squares().map(|at| Ink::of(sheet, at)).collect()
}

/// How many quarter turns clockwise the grid lies, if it has a killer's sums to tell by.
pub fn turns_by_sums(sheet: &Sheet) -> Option<usize> {
    // The first square of a killer always has a sum, and so do about half of the first row.
    let sums = |turns: usize| {
        let sheet = sheet.turned(turns);
        let row = (0..sheet.side()).map(|square| Sum::glance(&sheet, square));
        let has_first = Sum::glance(&sheet, 0) > 0.05;
        (if has_first { row.sum() } else { 0.0 }, turns)
    };
    let best = (0..4)
        .rev()
        .map(sums)
        .max_by(|a, b| f32::total_cmp(&a.0, &b.0));
    best.and_then(|(sums, turns)| (sums > 0.22 * sheet.side() as f32).then_some(turns))
}

/// The same, by its digits.
pub fn turns_by_digits(sheet: &Sheet) -> usize {
    digits::quarter_turns(sheet, zoom(sheet.side(), &inks(sheet)))
}

/// Whether a grid has digits or cages, at a glance and whichever way up it is.
pub fn has_numbers(sheet: &Sheet) -> bool {
    let is_caged = |square| Look::at(sheet, square).outline > 0.9;
    let has_sum = |turns| Sum::glance(&sheet.turned(turns), 0) > 0.9;
    let mut digits = sheet
        .squares()
        .filter(|&square| digits::is_digit(sheet, square));
    digits.nth(3).is_some() || (0..sheet.side()).all(is_caged) || (0..4).any(has_sum)
}

/// How much to enlarge the squares, if even the tallest digits are small.
fn zoom(side: usize, inks: &[Ink]) -> f32 {
    let fewest = fewest_givens(side);
    let clear = quantile(
        inks.iter().map(Ink::contrast),
        1.0 - fewest as f32 / inks.len() as f32,
    );
    let inked = inks.iter().filter(|ink| ink.contrast() > clear / 2.0);
    let heights: Vec<f32> = inked.map(|ink| ink.height).collect();
    let share = 1.0 - fewest as f32 / heights.len() as f32;
    let height = quantile(heights, share);
    if (0.12..SMALL).contains(&height) {
        USUAL / height
    } else {
        1.0
    }
}

/// A guess at each square of an upright grid.
pub fn guesses(sheet: &Sheet, Squares { inks, looks }: &Squares, has_cages: bool) -> Vec<Guess> {
    let side = sheet.side();
    let within_cages = has_cages.then(|| {
        sheet
            .squares()
            .map(|at| inks[at].in_cage(sheet, at))
            .collect()
    });
    let inks = within_cages.as_ref().unwrap_or(inks);
    let zoom = if has_cages { 1.0 } else { zoom(side, inks) };
    let (mut guesses, mut hands) = (Vec::new(), Vec::new());
    let is_crossed = crossed(side, looks);
    for (square, look) in looks.iter().enumerate() {
        let Prediction {
            digits,
            handwritten,
        } = Prediction::at(sheet, square, zoom);
        // The first network knows handwriting better, and the second knows what else is drawn.
        let trust = match () {
            () if is_crossed(square) => 0.15,
            () if has_cages || side > 9 => 0.5,
            () => 1.0,
        };
        let mut guess = Guess::new(blend(digits, look.digits, trust, side), 1.0);
        if is_crossed(square) && look.drawing > 0.5 {
            // A line down the square can look just like a 1.
            guess.digits[1] *= 0.85;
        }

        let is_known_to_both = guess.likeliest().is_some_and(|digit| digit.get() <= 9);
        let trust = if is_known_to_both { trust } else { 0.0 };
        hands.push(trust * handwritten + (1.0 - trust) * look.handwritten);
        guesses.push(guess);
    }
    discount_traces(&mut guesses, inks);

    let (filled, blank): (Vec<usize>, Vec<usize>) = sheet
        .squares()
        .partition(|&square| guesses[square].likeliest().is_some());
    let writing = |&square: &usize| Writing {
        ink: inks[square],
        handwritten: hands[square],
        is_crossed: is_crossed(square),
    };
    let writings: Vec<_> = filled.iter().map(writing).collect();
    let blanks: Vec<_> = blank.iter().map(|&square| inks[square]).collect();
    let roles = roles(&writings, &blanks, fewest_givens(side), has_cages);
    for (square, role) in filled.into_iter().zip(roles) {
        guesses[square].given = role.given;
        guesses[square].is_only_red = role.is_only_red;
    }
    guesses
}

/// Whether a line runs along the diagonal from the top left, and along that from the bottom left.
pub fn diagonal_lines(side: usize, looks: &[Look]) -> [bool; 2] {
    array::from_fn(|which| {
        let chances = diagonal(side, which).map(|square| looks[square].diagonals[which]);
        chances.sum::<f32>() > 0.45 * side as f32
    })
}

/// The squares of the diagonal from the top left (0), or from the bottom left (1).
pub fn diagonal(side: usize, which: usize) -> impl Iterator<Item = usize> {
    (0..side).map(move |row| row * side + [row, side - 1 - row][which])
}

/// The number of squares that clearly show part of a clue that is not read.
pub fn drawings(looks: &[Look]) -> usize {
    let is_blank = |look: &&Look| look.digits[0] > 0.5;
    let drawn = || looks.iter().filter(|look| look.drawing > 0.95);
    // Clues take no heed of the digits, but some apps put each given on a disc.
    let has_blanks = 8 * looks.iter().filter(is_blank).count() > looks.len();
    let are_discs = has_blanks && 12 * drawn().filter(is_blank).count() < drawn().count();
    if are_discs { 0 } else { drawn().count() }
}

/// Tells whether a line or a drawing runs through a square.
fn crossed(side: usize, looks: &[Look]) -> impl Fn(usize) -> bool {
    let lines = diagonal_lines(side, looks);
    // Creases and erasures can pass for a few drawings.
    let has_drawings = 3 * drawings(looks) >= 4 * side;
    move |square| {
        let is_on = |which: usize| lines[which] && diagonal(side, which).any(|at| at == square);
        is_on(0) || is_on(1) || has_drawings && looks[square].drawing > 0.5
    }
}

/// What both networks make of a square, with so much `trust` in the first. Only the second knows
/// numbers above 9, and a board has none above its side.
fn blend(first: [f32; 10], second: Chances, trust: f32, side: usize) -> Chances {
    let high: f32 = second[10..=side.max(9)].iter().sum();
    let low: [f32; 10] = array::from_fn(|at| first[at].powf(trust) * second[at].powf(1.0 - trust));
    // Where they disagree the product is small, and so is the confidence.
    let total = low.iter().sum::<f32>().max(1e-9).sqrt();
    let scale = if side > 9 { (1.0 - high).sqrt() } else { 1.0 } / total;
    array::from_fn(|digit| match digit {
        _ if digit > side => 0.0,
        ..=9 => (low[digit] * scale).min(1.0 - high),
        _ => second[digit],
    })
}

/// Makes a digit less likely where it is far fainter than the others: it has been erased, or
/// shows through from the back. The network, which sees one square, cannot tell.
fn discount_traces(guesses: &mut [Guess], inks: &[Ink]) {
    let filled = guesses
        .iter()
        .zip(inks)
        .filter(|(guess, _)| guess.likeliest().is_some());
    let contrasts: Vec<_> = filled.map(|(_, ink)| ink.contrast()).collect();
    let faint = FAINT * contrasts.iter().sum::<f32>() / contrasts.len() as f32;
    for (guess, ink) in guesses.iter_mut().zip(inks) {
        if ink.contrast() < faint {
            guess.discount_digits((ink.contrast() / faint).powi(4));
        }
    }
}
