//! Where a code breaker stands.

use serde::{Deserialize, Serialize};

use super::probe::{Packed, Probe};
use crate::rules::codebreaking::{Clue, Code, Feedback, Space, Symbols};

/// A game, and what has been learnt in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub space: Space,
    /// What the answers to come will tell. Bulls and Cows meanings tell as much as `Marks`.
    pub feedback: Feedback,
    /// Oldest first. Every guess is a code of the space.
    pub clues: Vec<Clue>,
    /// How many guesses the whole round allows. Once they are spent, play goes on with no limit.
    pub allowed: usize,
}

impl Position {
    /// How many guesses are left; 0 stands for no limit.
    pub(super) fn left(&self) -> usize {
        self.allowed.saturating_sub(self.clues.len())
    }
}

/// The secrets that fit every clue, in ascending order.
pub fn possible_secrets(space: Space, clues: &[Clue]) -> Vec<Code> {
    let mut secrets = spell(space, |_| Symbols::ALL);
    for clue in clues {
        // A probe is far quicker than scoring, but knows a reply only by a secret that gives it.
        let Some(&witness) = secrets.iter().find(|&&secret| clue.admits(secret)) else {
            return Vec::new();
        };
        let probe = Probe::new(clue.evidence().feedback(), clue.guess);
        let reply = probe.reply(Packed::of(witness));
        secrets.retain(|&secret| probe.reply(Packed::of(secret)) == reply);
    }
    secrets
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
