//! What the first network sees in a square: a digit, its hand, and which way up it is.

use std::array;
use std::sync::LazyLock;

use super::network::{Network, softmax};
use super::patch::{Patch, View};
use crate::scan::sheet::Sheet;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("weights.bin"), 17));

/// A square that is read with less confidence than this is read again, in other framings.
const SURE: f32 = 0.98;
/// How many more upright digits the network saw in training than digits at any one turn.
const UPRIGHT_BIAS: f32 = 20.0;
/// The lead, in digits, that ends the vote on which way is up.
const DECISIVE: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Prediction {
    /// The probabilities of no digit, then of 1 to 9, if the square is upright.
    pub digits: [f32; 10],
    /// The log odds of handwriting against print.
    pub handwritten: f32,
}

impl Prediction {
    pub fn at(sheet: &Sheet, square: usize, zoom: f32) -> Self {
        let view = View::square(sheet, square).zoomed(zoom);
        let scores = NETWORK.run(&Patch::cut(sheet, view));
        let mut digits: [f32; 10] = softmax(&scores);
        if digits.iter().all(|&chance| chance < SURE) {
            let read = |view| softmax::<10>(&NETWORK.run(&Patch::cut(sheet, view)));
            let others = view.others().map(read);
            digits = array::from_fn(|class| {
                let sum: f32 = others.iter().map(|digits| digits[class]).sum();
                (digits[class] + sum) / (others.len() + 1) as f32
            });
        }
        Self {
            digits,
            handwritten: scores[11] - scores[10],
        }
    }
}

/// Whether the square clearly holds a digit, at any turn.
pub fn is_digit(sheet: &Sheet, square: usize) -> bool {
    let scores = NETWORK.run(&Patch::cut(sheet, View::square(sheet, square)));
    softmax::<5>(&scores[12..])[4] < 1.0 - SURE
}

/// How many quarter turns clockwise most digits lie.
pub fn quarter_turns(sheet: &Sheet, zoom: f32) -> usize {
    let mut votes = [0.0; 4];
    let mut order = [0, 1, 2, 3];
    for square in sheet.squares() {
        let scores = NETWORK.run(&Patch::cut(sheet, View::square(sheet, square).zoomed(zoom)));
        let [mut chances @ .., none] = softmax::<5>(&scores[12..]);
        chances[0] /= UPRIGHT_BIAS;
        let total = chances.iter().sum::<f32>() + f32::EPSILON;
        for (vote, chance) in votes.iter_mut().zip(chances) {
            *vote += (1.0 - none) * chance / total;
        }
        order.sort_by(|&a, &b| f32::total_cmp(&votes[b], &votes[a]));
        if votes[order[0]] > 2.0 * votes[order[1]] + DECISIVE {
            break;
        }
    }
    order[0]
}
