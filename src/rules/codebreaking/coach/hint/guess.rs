//! A clue as a hint speaks of it.

use std::fmt;

use crate::rules::codebreaking::coach::words::plural;
use crate::rules::codebreaking::sentence::shown;
use crate::rules::codebreaking::{Clue, Code};

/// A clue with its place in the round.
#[derive(Clone, Copy)]
pub struct Guess {
    pub index: usize,
    pub clue: Clue,
}

impl Guess {
    pub fn all(clues: &[Clue]) -> Vec<Self> {
        let numbered = clues.iter().enumerate();
        numbered
            .map(|(index, &clue)| Self { index, clue })
            .collect()
    }

    pub fn code(self) -> Code {
        self.clue.guess
    }

    pub fn bulls(self) -> usize {
        self.clue.answer.counts().bulls.into()
    }

    pub fn matches(self) -> usize {
        self.bulls() + usize::from(self.clue.answer.counts().cows)
    }

    pub fn matches_in_words(self) -> String {
        plural(self.matches(), "match", "matches")
    }
}

/// `guess 2 (1234, 1A2B)`.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Clue { guess, answer, .. } = self.clue;
        write!(f, "guess {} ({}, {answer})", self.index + 1, shown(guess))
    }
}
