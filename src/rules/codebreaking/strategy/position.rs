//! Where a code breaker stands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::probe::{Packed, Probe};
use crate::rules::codebreaking::{Clue, Code, CodeError, Feedback, Space, Symbols, Variant, score};

/// A game, and what has been learnt in it: [`Round::position`](super::super::Round::position).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Position {
    pub(crate) variant: Variant,
    pub(crate) space: Space,
    /// What the answers to come will tell. Bulls and Cows meanings tell as much as `Marks`.
    pub(crate) feedback: Feedback,
    /// Oldest first. Every guess is a code of the space.
    pub(crate) clues: Vec<Clue>,
    /// How many guesses the whole round allows. Once they are spent, play goes on with no limit.
    pub(crate) allowed: usize,
    /// How many of the first guesses were made without seeing all the meanings before them.
    pub(crate) unaided: usize,
}

/// A [`Position`] as it was deserialized.
#[derive(Deserialize)]
struct Unchecked {
    variant: Variant,
    space: Space,
    feedback: Feedback,
    clues: Vec<Clue>,
    allowed: usize,
    unaided: usize,
}

impl TryFrom<Unchecked> for Position {
    type Error = CodeError;

    fn try_from(found: Unchecked) -> Result<Self, CodeError> {
        for clue in &found.clues {
            found.space.check(clue.guess)?;
        }
        Ok(Self {
            variant: found.variant,
            space: found.space,
            feedback: found.feedback,
            clues: found.clues,
            allowed: found.allowed,
            unaided: found.unaided,
        })
    }
}

impl Position {
    /// How many guesses are left; 0 stands for no limit.
    pub(super) fn left(&self) -> usize {
        self.allowed.saturating_sub(self.clues.len())
    }

    /// The position after each answer but a win, with those of the `secrets` that give it.
    pub(super) fn branches(&self, guess: Code, secrets: &[Code]) -> Vec<(Self, Vec<Code>)> {
        let mut parts = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            let answer = score(self.feedback, secret, guess);
            let (_, part) = parts.entry(answer.to_string()).or_insert_with(|| {
                let mut next = self.clone();
                next.clues.push(Clue::new(guess, answer));
                (next, Vec::new())
            });
            part.push(secret);
        }
        parts.into_values().collect()
    }
}

/// The secrets that fit every clue, in ascending order.
pub fn possible_secrets(space: Space, clues: &[Clue]) -> Vec<Code> {
    let all = spell(space, |_| Symbols::ALL);
    clues
        .iter()
        .fold(all, |secrets, &clue| narrow(&secrets, clue))
}

/// Those of the secrets that fit one more clue.
pub fn narrow(secrets: &[Code], clue: Clue) -> Vec<Code> {
    // A probe is far quicker than scoring, but knows a reply only by a secret that gives it.
    let Some(&witness) = secrets.iter().find(|&&secret| clue.admits(secret)) else {
        return Vec::new();
    };
    let probe = Probe::new(clue.evidence().feedback(), clue.guess);
    let reply = probe.reply(Packed::of(witness));
    let fits = |&secret: &Code| probe.reply(Packed::of(secret)) == reply;
    secrets.iter().copied().filter(fits).collect()
}

/// The codes, in ascending order, in which each symbol is one that `next` allows after those
/// before it.
pub(super) fn spell(space: Space, next: impl Fn(Symbols) -> Symbols) -> Vec<Code> {
    (0..space.length()).fold(vec![Code::EMPTY], |starts, _| {
        let mut longer = Vec::new();
        for start in starts {
            let seen = start.symbols();
            let spent = if space.repeats() { Symbols::NONE } else { seen };
            let choices = next(seen) & (space.symbols() - spent);
            longer.extend(choices.iter().map(|symbol| start.then(symbol)));
        }
        longer
    })
}
