//! Playing the computer against every secret.

use std::fmt;

use super::advice::next_guess;
use super::position::{Position, possible_secrets};
use crate::rules::codebreaking::Code;

/// How the computer fares in a game, when play goes on past the last guess allowed.
#[derive(Clone, Debug)]
pub struct Replay {
    allowed: usize,
    /// The number of guesses that each secret took.
    lengths: Vec<usize>,
}

impl Replay {
    /// Plays from this position against every secret that fits it.
    pub fn of(start: &Position) -> Self {
        let mut replay = Self {
            allowed: start.allowed,
            lengths: Vec::new(),
        };
        replay.play(start, &possible_secrets(start.space, &start.clues));
        replay
    }

    /// The computer does not know the secret, so those that have answered alike share its guess.
    fn play(&mut self, position: &Position, secrets: &[Code]) {
        let Some(guess) = next_guess(position) else {
            return;
        };
        if secrets.contains(&guess) {
            self.lengths.push(position.clues.len() + 1);
        }
        for (next, secrets) in position.branches(guess, secrets) {
            self.play(&next, &secrets);
        }
    }

    /// How many secrets were found.
    pub fn found(&self) -> usize {
        self.lengths.len()
    }

    /// The guesses for all of them together.
    pub fn total(&self) -> usize {
        self.lengths.iter().sum()
    }

    /// The most guesses that one took.
    pub fn worst(&self) -> usize {
        self.lengths.iter().copied().max().unwrap_or(0)
    }

    /// How many took more guesses than the round allows.
    pub fn losses(&self) -> usize {
        self.lengths.iter().filter(|&&it| it > self.allowed).count()
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, total, worst, losses) =
            (self.found(), self.total(), self.worst(), self.losses());
        write!(
            f,
            "{found} secrets, {total} guesses, at most {worst}, {losses} lost"
        )
    }
}
