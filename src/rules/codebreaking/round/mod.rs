//! A round of either game, whoever makes the secret and whoever breaks it.

mod answers;
mod moves;
mod stored;
#[cfg(test)]
mod tests;
mod text;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::strategy::Position;
use super::{Clue, Code, Feedback, Game, Marks, Rules};
pub use answers::Mistake;

/// Where the secret comes from, and who guesses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Drawn,
    /// Everyone's secret on this date, written as the number YYYYMMDD.
    Daily(u32),
    /// A link brought it.
    Challenge,
    Friend,
    /// The player makes it, and the computer guesses.
    Player,
    /// It is on a real board, whose guesses and answers the player copies in.
    RealBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Secret {
    Unset,
    Known(Code),
    /// It stays with a person, who answers each guess.
    Withheld,
}

/// What a round waits for. It is won or lost by the breaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Setting,
    Guessing,
    /// The computer's guess.
    Thinking,
    Answering(Code),
    /// No secret fits all the answers that a person gave.
    Contradiction,
    Won,
    Lost,
}

/// What the scratch pad says of a symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Note {
    #[default]
    Open,
    Struck,
    Pinned,
}

/// A move that the [`Phase`] does not wait for changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    origin: Origin,
    secret: Secret,
    clues: Vec<Clue>,
    /// The guess that a person has yet to answer.
    asked: Option<Code>,
    /// How many guesses had been made when meanings were last switched on.
    unaided: usize,
    contradicted: bool,
    resigned: bool,
    notes: [Note; 10],
}

impl Round {
    pub fn new(rules: Rules, origin: Origin, rng: &mut impl Rng) -> Self {
        match origin {
            Origin::Friend | Origin::Player => Self::open(rules, origin, Secret::Unset),
            Origin::RealBoard => Self::open(rules, origin, Secret::Withheld),
            // There is only one round to a day or a link, so the next is drawn.
            Origin::Drawn | Origin::Daily(_) | Origin::Challenge => {
                Self::against(rules, Origin::Drawn, rules.space.draw(rng))
            }
        }
    }

    /// The round of this date: the standard game, with the feedback that the player prefers.
    pub fn daily(preferred: Rules, date: u32) -> Self {
        let rules = Rules {
            feedback: preferred.feedback,
            ..preferred.game.standard_rules()
        };
        let seed = u64::from(date) << 1 | u64::from(rules.game == Game::Mastermind);
        let secret = rules
            .space
            .draw(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Self::against(rules, Origin::Daily(date), secret)
    }

    pub(super) fn against(rules: Rules, origin: Origin, secret: Code) -> Self {
        Self::open(rules, origin, Secret::Known(secret))
    }

    fn open(rules: Rules, origin: Origin, secret: Secret) -> Self {
        Self {
            rules,
            origin,
            secret,
            clues: Vec::new(),
            asked: None,
            unaided: 0,
            contradicted: false,
            resigned: false,
            notes: Default::default(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many of the first guesses were made without seeing all the meanings before them.
    pub fn unaided(&self) -> usize {
        self.unaided
    }

    pub fn left(&self) -> usize {
        self.rules.allowed.saturating_sub(self.clues.len())
    }

    pub fn phase(&self) -> Phase {
        match (self.secret, self.asked) {
            (Secret::Unset, _) => Phase::Setting,
            _ if self.contradicted => Phase::Contradiction,
            _ if self.resigned => Phase::Lost,
            _ if self.clues.last().is_some_and(|clue| clue.wins()) => Phase::Won,
            (_, Some(guess)) => Phase::Answering(guess),
            // A person's last answer is checked, like any other, before the computer resigns.
            (Secret::Known(_), _) if self.left() == 0 => Phase::Lost,
            _ if self.origin == Origin::Player => Phase::Thinking,
            _ => Phase::Guessing,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Lost)
    }

    /// Whether a new round would cut this one short.
    pub fn is_under_way(&self) -> bool {
        !self.clues.is_empty() && !self.is_over()
    }

    /// Whether a person gives the answers, as the page does not know the secret.
    pub fn is_withheld(&self) -> bool {
        self.secret == Secret::Withheld
    }

    /// The secret, once the round is over.
    pub fn revealed(&self) -> Option<Code> {
        match self.phase() {
            Phase::Won => self.clues.last().map(|clue| clue.guess),
            Phase::Lost => self.known_secret(),
            _ => None,
        }
    }

    /// The secret, if the player may pass it on: they set it, or have seen it.
    pub fn shareable_secret(&self) -> Option<Code> {
        match self.origin {
            Origin::Friend | Origin::Player => self.known_secret().or(self.revealed()),
            _ => self.revealed(),
        }
    }

    fn known_secret(&self) -> Option<Code> {
        match self.secret {
            Secret::Known(secret) => Some(secret),
            Secret::Unset | Secret::Withheld => None,
        }
    }

    /// The marks that the meaning of this guess names, if it has a meaning.
    pub fn named(&self, guess: Code) -> Option<Marks> {
        let secret = self
            .known_secret()
            .filter(|_| self.rules.game == Game::BullsAndCows)?;
        Some(Marks::of(secret, guess))
    }

    /// What the breaker knows, given whether meanings are on.
    pub fn position(&self, meanings: bool) -> Position {
        let Rules {
            game,
            space,
            feedback,
            allowed,
        } = self.rules;
        let named = meanings && game == Game::BullsAndCows && self.breaker_reads_meanings();
        let feedback = if named { Feedback::Marks } else { feedback };
        Position {
            space,
            feedback,
            clues: self.clues.clone(),
            allowed,
        }
    }

    /// The rules as they were played: meanings, once shown, count as marks.
    pub fn rules_as_played(&self) -> Rules {
        let feedback = self
            .clues
            .first()
            .map_or(self.rules.feedback, |clue| clue.evidence().feedback());
        Rules {
            feedback,
            ..self.rules
        }
    }

    fn breaker_reads_meanings(&self) -> bool {
        self.origin != Origin::Player && !self.is_withheld()
    }
}
