//! Rounds to test on.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::position::Position;
use crate::rules::codebreaking::{
    Answer, Clue, Code, Counts, Feedback, Mark, Marks, Space, Variant, score,
};

/// Reads `1234 1A2B, 5678 .+--`.
pub fn clues(text: &str) -> Vec<Clue> {
    let mark = |&written: &u8| match written {
        b'+' => Mark::Bull,
        b'-' => Mark::Cow,
        _ => Mark::Miss,
    };
    let clue = |text: &str| {
        let (guess, answer) = text.split_once(' ').unwrap();
        let answer = match answer.as_bytes() {
            [bulls, b'A', cows, b'B'] => Answer::Counts(Counts {
                bulls: bulls - b'0',
                cows: cows - b'0',
            }),
            marks => Answer::Marks(marks.iter().map(mark).collect()),
        };
        Clue::new(guess.parse().unwrap(), answer)
    };
    text.split_terminator(", ").map(clue).collect()
}

pub fn position(space: Space, feedback: Feedback, allowed: usize, history: &str) -> Position {
    let clues = clues(history);
    let variant = match space {
        Space::BULLS_AND_COWS => Variant::BullsAndCows,
        _ => Variant::Mastermind,
    };
    Position {
        variant,
        space,
        feedback,
        clues,
        allowed,
        unaided: 0,
    }
}

/// The secrets that fit, found the slow and obvious way.
pub fn brute_force(space: Space, clues: &[Clue]) -> Vec<Code> {
    let fits = |&secret: &Code| clues.iter().all(|clue| clue.admits(secret));
    space.codes().filter(fits).collect()
}

/// Rounds of one to five guesses on boards of many shapes, with each kind of feedback. Where no
/// symbol repeats, some of the counts have meanings.
pub fn random_rounds(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let shapes = [
        (4, 10, false),
        (4, 6, true),
        (3, 10, true),
        (5, 6, false),
        (5, 4, true),
        (6, 2, true),
        (4, 4, false),
    ];
    let spaces =
        shapes.map(|(length, symbols, repeats)| Space::new(length, symbols, repeats).unwrap());
    random_rounds_in(spaces.to_vec(), seed, count)
}

pub fn random_rounds_in(
    spaces: Vec<Space>,
    seed: u64,
    count: usize,
) -> impl Iterator<Item = Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..count).map(move |_| {
        let space = *spaces.choose(&mut rng).unwrap();
        let feedback = if rng.random_ratio(1, 3) {
            Feedback::Marks
        } else {
            Feedback::Counts
        };
        let secret = space.draw(&mut rng);
        let mut clues = Vec::new();
        for _ in 0..rng.random_range(1..=5) {
            let guess = space.draw(&mut rng);
            let named = feedback == Feedback::Counts && !space.repeats() && rng.random_ratio(1, 5);
            clues.push(Clue {
                guess,
                answer: score(feedback, secret, guess),
                named: named.then(|| Marks::of(secret, guess)),
            });
        }
        let allowed = clues.len() + rng.random_range(0..5);
        Position {
            clues,
            ..position(space, feedback, allowed, "")
        }
    })
}
