//! Reads the squares of a grid that has been found, each by its looks alone.

mod givens;
mod ink;
mod network;
mod patch;

use std::array;
use std::sync::LazyLock;

use super::grey::Pyramid;
use super::guess::Guess;
use super::locate::Mesh;
use super::picture::Picture;
use crate::rules::sudoku::Cell;
use givens::{Writing, given_chances};
use ink::Ink;
use network::{Network, Prediction};
use patch::{Framing, Patch};

static NETWORK: LazyLock<Network> = LazyLock::new(Network::load);

/// A square that is read with less confidence than this is read again, in other framings.
const SURE: f32 = 0.98;
const OTHER_FRAMINGS: [Framing; 4] = [
    Framing::new(-0.04, -0.04, 1.08),
    Framing::new(0.04, 0.04, 1.08),
    Framing::new(0.04, -0.04, 0.94),
    Framing::new(-0.04, 0.04, 0.94),
];
/// The share of the average digit's contrast below which a digit may be a mere trace.
const FAINT: f32 = 0.25;
/// How many more upright digits the network saw in training than digits at any one turn.
const UPRIGHT_BIAS: f32 = 20.0;

/// The mesh turned so that its digits are upright, and a guess at each square.
pub fn recognise(picture: &Picture, pyramid: &Pyramid, mut mesh: Mesh) -> (Mesh, [Guess; 81]) {
    let predict =
        |mesh: &Mesh, cell, framing| NETWORK.predict(&Patch::cut(pyramid, mesh, cell, framing));
    let predict_all = |mesh: &Mesh| -> [Prediction; 81] {
        array::from_fn(|index| predict(mesh, Cell::from_index(index), Framing::CENTRED))
    };
    let mut predictions = predict_all(&mesh);
    if let turns @ 1.. = quarter_turns(&predictions) {
        mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
        predictions = predict_all(&mesh);
    }

    let mut guesses = predictions.map(|prediction| Guess {
        digits: prediction.digits,
        given: 1.0,
    });
    for (cell, guess) in Cell::all().zip(&mut guesses) {
        if guess.chance(guess.likeliest()) < SURE {
            let others = OTHER_FRAMINGS.map(|framing| predict(&mesh, cell, framing).digits);
            guess.digits = array::from_fn(|class| {
                let sum: f32 = others.iter().map(|digits| digits[class]).sum();
                (guess.digits[class] + sum) / (others.len() + 1) as f32
            });
        }
    }

    let inks: [Ink; 81] = array::from_fn(|index| Ink::of(picture, &mesh, Cell::from_index(index)));
    discount_traces(&mut guesses, &inks);
    let (filled, blank): (Vec<usize>, Vec<usize>) =
        (0..81).partition(|&index| guesses[index].likeliest().is_some());
    let writing = |&index: &usize| Writing {
        ink: inks[index],
        handwritten: predictions[index].handwritten,
    };
    let writings: Vec<_> = filled.iter().map(writing).collect();
    let blanks: Vec<_> = blank.iter().map(|&index| inks[index]).collect();
    for (index, chance) in filled.into_iter().zip(given_chances(&writings, &blanks)) {
        guesses[index].given = chance;
    }
    (mesh, guesses)
}

/// Makes a digit less likely where it is far fainter than the others: it has been erased, or
/// shows through from the back. The network, which sees one square, cannot tell.
fn discount_traces(guesses: &mut [Guess; 81], inks: &[Ink; 81]) {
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

/// How far clockwise most digits lie.
fn quarter_turns(predictions: &[Prediction]) -> usize {
    let vote = |prediction: &Prediction, turns: usize| {
        let mut chances = prediction.turns;
        let is_digit: f32 = chances.iter().sum();
        chances[0] /= UPRIGHT_BIAS;
        is_digit * chances[turns] / (chances.iter().sum::<f32>() + f32::EPSILON)
    };
    let votes = |turns| {
        predictions
            .iter()
            .map(|prediction| vote(prediction, turns))
            .sum::<f32>()
    };
    (0..4)
        .max_by(|&a, &b| votes(a).total_cmp(&votes(b)))
        .unwrap_or(0)
}
