//! How a wrong answer, from a person who withholds the secret, is put right.

use super::state::{Mode, Phase, Round};
use crate::rules::codebreaking::sentence::shown;
use crate::rules::codebreaking::{Answer, Clue, Code, Sentence, score};

/// The first answer that a person got wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub index: usize,
    given: Clue,
    right: Answer,
}

impl Mistake {
    pub fn text(self) -> Sentence {
        Sentence(format!(
            "Answer {} was wrong: {} was given “{}”, and should get “{}”.",
            self.index + 1,
            shown(self.given.guess),
            self.given.answer,
            self.right
        ))
    }
}

impl Round {
    /// Notes that no secret fits the answers.
    pub(crate) fn contradict(&mut self) {
        self.contradicted = self.is_withheld();
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.is_withheld() && (!self.clues.is_empty() || self.has_copied_guess())
    }

    /// Takes back the last thing that a person entered: an answer, or a guess from a real board.
    pub(crate) fn take_back(&mut self) {
        if self.has_copied_guess() {
            self.asked = None;
        } else if self.can_take_back() {
            self.reopen(self.clues.len() - 1);
        }
    }

    fn has_copied_guess(&self) -> bool {
        self.mode == Mode::RealBoard && self.asked.is_some()
    }

    pub(crate) fn mistake(&self, secret: Code) -> Option<Mistake> {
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
    pub(crate) fn correct(&mut self, mistake: Mistake) {
        if self.clues.get(mistake.index) == Some(&mistake.given) {
            let later = self.clues.split_off(mistake.index + 1);
            self.reopen(mistake.index);
            self.accept(mistake.given.guess, mistake.right);
            for clue in later {
                if self.phase() == Phase::Guessing {
                    self.accept(clue.guess, clue.answer);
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
