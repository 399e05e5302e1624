//! What the second network sees: sums, the outlines of cages, other drawings, numbers above 9, and
//! handwriting among them. `scripts/training/train_clues.py` lists its outputs in the same order.

use std::array;
use std::sync::LazyLock;

use super::network::{Network, softmax};
use super::patch::{Patch, View};
use crate::scan::guess::Chances;
use crate::scan::sheet::{Edge, Sheet};

const TENS: usize = 0;
/// 0 to 9, then no sum.
const UNITS: usize = TENS + 5;
/// Nothing, 1 to 16, A to G, then 0.
const SYMBOL: usize = UNITS + 11;
const FALLING: usize = SYMBOL + 25;
const RISING: usize = FALLING + 2;
const DRAWING: usize = RISING + 2;
const OUTLINE: usize = DRAWING + 2;
const WALL: usize = OUTLINE + 2;
const HAND: usize = WALL + 2;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("clues.bin"), HAND + 2));

/// A sum that is read with less confidence than this is read again, in other framings.
const SURE: f32 = 0.99;
/// Log odds that leave no doubt of a wall, or of its absence.
const SURE_OF_WALL: f32 = 5.0;

fn scores(sheet: &Sheet, view: View) -> Vec<f32> {
    NETWORK.run(&Patch::cut(sheet, view))
}

/// The mean scores of `view` and its other framings, unless the first are `sure`.
fn careful_scores(sheet: &Sheet, view: View, is_sure: impl Fn(&[f32]) -> bool) -> Vec<f32> {
    let mut mean = scores(sheet, view);
    if !is_sure(&mean) {
        for (count, other) in (2u8..).zip(view.others()) {
            for (mean, score) in mean.iter_mut().zip(scores(sheet, other)) {
                *mean += (score - *mean) / f32::from(count);
            }
        }
    }
    mean
}

fn highest<const N: usize>(scores: &[f32]) -> f32 {
    softmax::<N>(scores).into_iter().fold(0.0, f32::max)
}

/// What is drawn in a square, as probabilities.
#[derive(Clone, Copy)]
pub struct Look {
    /// Its number or letter. Where a puzzle counts from 0, that stands for the highest digit.
    pub digits: Chances,
    /// A line along the diagonal from the top left, and from the bottom left.
    pub diagonals: [f32; 2],
    /// Part of a thermometer, an arrow, a dot or any other clue that is not read.
    pub drawing: f32,
    /// Part of a cage's outline.
    pub outline: f32,
    /// The log odds that its digit is handwritten.
    pub handwritten: f32,
}

impl Look {
    pub fn at(sheet: &Sheet, square: usize) -> Self {
        let is_sure = |scores: &[f32]| sheet.side() <= 9 || highest::<25>(&scores[SYMBOL..]) > SURE;
        let scores = careful_scores(sheet, View::square(sheet, square), is_sure);
        let symbols = softmax::<25>(&scores[SYMBOL..]);
        let mut digits: Chances = array::from_fn(|digit| {
            symbols[digit] + if digit > 9 { symbols[digit + 7] } else { 0.0 }
        });
        digits[sheet.side()] += symbols[24];
        let chance = |head: usize| softmax::<2>(&scores[head..])[1];
        Self {
            digits,
            diagonals: [FALLING, RISING].map(chance),
            drawing: chance(DRAWING),
            outline: chance(OUTLINE),
            handwritten: scores[HAND + 1] - scores[HAND],
        }
    }
}

/// The small number in the top left of a square.
#[derive(Clone, Copy)]
pub struct Sum {
    /// The log odds that there is one.
    pub presence: f32,
    /// The probability of each total, if there is.
    pub totals: [f32; 50],
}

impl Sum {
    pub fn at(sheet: &Sheet, square: usize) -> Self {
        let is_sure = |scores: &[f32]| {
            let is_none = softmax::<11>(&scores[UNITS..])[10] > SURE;
            is_none || highest::<10>(&scores[UNITS..]) * highest::<5>(&scores[TENS..]) > SURE
        };
        let scores = careful_scores(sheet, View::corner(sheet, square), is_sure);
        let (tens, units) = (
            softmax::<5>(&scores[TENS..]),
            softmax::<10>(&scores[UNITS..]),
        );
        let none = softmax::<11>(&scores[UNITS..])[10].clamp(1e-4, 1.0 - 1e-4);
        Self {
            presence: ((1.0 - none) / none).ln(),
            totals: array::from_fn(|total| tens[total / 10] * units[total % 10]),
        }
    }

    /// The probability that a legible sum is there, at one glance.
    pub fn glance(sheet: &Sheet, square: usize) -> f32 {
        let units = softmax::<11>(&scores(sheet, View::corner(sheet, square))[UNITS..]);
        units[..10].iter().copied().fold(0.0, f32::max).powi(2)
    }
}

/// The log odds that the outline of a cage runs along `edge`.
pub fn wall(sheet: &Sheet, edge: Edge) -> f32 {
    let log_odds = |scores: &[f32]| scores[WALL + 1] - scores[WALL];
    let is_sure = |scores: &[f32]| log_odds(scores).abs() > SURE_OF_WALL;
    log_odds(&careful_scores(sheet, View::edge(sheet, edge), is_sure))
}
