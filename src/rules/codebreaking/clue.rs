//! What one guess has taught.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::score::{Answer, Marks, score};

/// A guess, and all that the breaker was told about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub(super) guess: Code,
    pub(super) answer: Answer,
    /// What a Bulls and Cows meaning added. As no digit repeats, to name the bulls and the cows is
    /// to mark every place.
    pub(super) named: Option<Marks>,
}

impl Clue {
    pub(super) const fn new(guess: Code, answer: Answer) -> Self {
        Self {
            guess,
            answer,
            named: None,
        }
    }

    /// The code that was tried.
    pub const fn guess(self) -> Code {
        self.guess
    }

    /// What it was told.
    pub const fn answer(self) -> Answer {
        self.answer
    }

    /// The answer, or the marks that its meaning amounts to.
    pub(super) fn evidence(self) -> Answer {
        self.named.map_or(self.answer, Answer::Marks)
    }

    /// Whether this secret would have given the same clue.
    pub fn admits(self, secret: Code) -> bool {
        let evidence = self.evidence();
        score(evidence.feedback(), secret, self.guess) == evidence
    }

    pub(super) fn wins(self) -> bool {
        usize::from(self.answer.counts().bulls) == self.guess.length()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::{Feedback, Space};

    #[test]
    fn a_meaning_rules_out_more_than_its_answer() {
        let (secret, guess) = ("1234".parse().unwrap(), "1567".parse().unwrap());
        let left = |clue: Clue| {
            Space::BULLS_AND_COWS
                .codes()
                .filter(|&code| clue.admits(code))
                .count()
        };
        let bare = Clue::new(guess, score(Feedback::Counts, secret, guess));
        assert_eq!(left(bare), 480);
        assert_eq!(
            left(Clue {
                named: Some(Marks::of(secret, guess)),
                ..bare
            }),
            120
        );
    }
}
