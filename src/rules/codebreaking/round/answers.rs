//! The answers of a person who withholds the secret, and how a wrong one is put right.

use std::fmt;

use super::{Origin, Phase, Round};
use crate::rules::codebreaking::{Answer, Clue, Code, score};

/// The first answer that a person got wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub index: usize,
    given: Clue,
    right: Answer,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, Clue { guess, answer, .. }) = (self.index + 1, self.given);
        write!(
            f,
            "Answer {number} was wrong: {guess} was given “{answer}”, and should get “{}”.",
            self.right
        )
    }
}

impl Round {
    /// Takes a person's answer to the guess that waits for one.
    pub fn answer(&mut self, answer: Answer) {
        if let Some(guess) = self.asked.take() {
            let clue = Clue::new(guess, answer);
            self.contradicted =
                clue.wins() && !self.clues.iter().all(|earlier| earlier.admits(guess));
            self.clues.push(clue);
        }
    }

    /// Notes that no secret fits the answers.
    pub fn contradict(&mut self) {
        self.contradicted = self.is_withheld();
    }

    pub fn can_take_back(&self) -> bool {
        self.is_withheld() && (!self.clues.is_empty() || self.has_copied_guess())
    }

    /// Takes back the last thing that a person entered: an answer, or a guess from a real board.
    pub fn take_back(&mut self) {
        if self.has_copied_guess() {
            self.asked = None;
        } else if self.can_take_back() {
            self.reopen(self.clues.len() - 1);
        }
    }

    fn has_copied_guess(&self) -> bool {
        self.origin == Origin::RealBoard && self.asked.is_some()
    }

    pub fn mistake(&self, secret: Code) -> Option<Mistake> {
        let index = self.clues.iter().position(|clue| !clue.admits(secret))?;
        let given = self.clues[index];
        Some(Mistake {
            index,
            given,
            right: score(self.rules.feedback, secret, given.guess),
        })
    }

    /// Puts the answer right. The computer's later guesses rested on it, so they go; those on a
    /// real board have been played, so they stay.
    pub fn correct(&mut self, mistake: Mistake) {
        if self.clues.get(mistake.index) == Some(&mistake.given) {
            let later = self.clues.split_off(mistake.index + 1);
            self.reopen(mistake.index);
            self.answer(mistake.right);
            for clue in later {
                if self.phase() == Phase::Guessing {
                    self.ask(clue.guess);
                    self.answer(clue.answer);
                }
            }
        }
    }

    /// Goes back to when this clue's guess had no answer.
    fn reopen(&mut self, index: usize) {
        self.asked = Some(self.clues[index].guess);
        self.clues.truncate(index);
        (self.contradicted, self.resigned) = (false, false);
    }
}
