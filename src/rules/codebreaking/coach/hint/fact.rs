//! What hints speak of: guesses, and what can be known about one symbol.

use crate::rules::codebreaking::{Clue, Code, Symbol, Symbols};
use crate::words::{Message, Value, and, msg, or};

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
}

/// `guess 2 (1234, 1A2B)`.
impl From<Guess> for Value {
    fn from(Guess { index, clue }: Guess) -> Self {
        let (number, code, answer) = (index + 1, clue.guess, clue.answer);
        msg!(deduce_guess, number, code, answer).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The secret holds the symbol at most this many times.
    AtMost(usize),
    AtLeast(usize),
    /// The secret has it at this place, counted from 0.
    At(usize),
    NotAt(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(pub Claim, pub Symbol);

impl Fact {
    pub fn holds(self, secret: Code) -> bool {
        let Self(claim, symbol) = self;
        match claim {
            Claim::AtMost(most) => copies(secret, symbol) <= most,
            Claim::AtLeast(least) => copies(secret, symbol) >= least,
            Claim::At(place) => secret.at(place) == symbol,
            Claim::NotAt(place) => secret.at(place) != symbol,
        }
    }

    /// Ruling out one place is slight progress, and makes a poor hint.
    pub fn is_telling(self) -> bool {
        !matches!(self.0, Claim::NotAt(_))
    }
}

pub fn copies(code: Code, symbol: Symbol) -> usize {
    code.iter().filter(|&it| it == symbol).count()
}

/// Facts that one sentence can state.
pub struct Group(pub Vec<Fact>);

impl Group {
    /// Facts about counts are grouped by count, and those about places by symbol.
    pub fn all(facts: &[Fact]) -> Vec<Self> {
        let mut facts = facts.to_vec();
        facts.sort_unstable_by_key(|&Fact(claim, symbol)| match claim {
            Claim::At(place) => (Claim::At(0), symbol, place),
            Claim::NotAt(place) => (Claim::NotAt(0), symbol, place),
            _ => (claim, symbol, 0),
        });
        facts.dedup();
        let groups = facts.chunk_by(|one, other| match (one.0, other.0) {
            (Claim::At(_), Claim::At(_)) | (Claim::NotAt(_), Claim::NotAt(_)) => one.1 == other.1,
            (one, other) => one == other,
        });
        groups.map(|group| Self(group.to_vec())).collect()
    }

    /// "So 7 and 8 cannot be in the secret." `link` says what kind of sentence comes before it.
    pub fn concluded(&self, link: &str) -> Message {
        let (symbols, places) = (self.symbols(), self.places());
        match self.0[0].0 {
            Claim::AtMost(0) => msg!(deduce_absent, link, symbols),
            Claim::AtMost(times) => msg!(deduce_at_most, link, symbols, times),
            Claim::AtLeast(1) => msg!(deduce_present, link, symbols),
            Claim::AtLeast(times) => msg!(deduce_at_least, link, symbols, times),
            Claim::At(_) => msg!(deduce_at, link, symbols, places = and(places)),
            Claim::NotAt(_) => msg!(deduce_not_at, link, symbols, places = or(places)),
        }
    }

    /// "Guess 1 shows that 7 and 8 cannot be in the secret."
    pub fn recalled(&self, guesses: Value) -> Message {
        let (symbols, places) = (self.symbols(), self.places());
        match self.0[0].0 {
            Claim::AtMost(0) => msg!(known_absent, guesses, symbols),
            Claim::AtMost(times) => msg!(known_at_most, guesses, symbols, times),
            Claim::AtLeast(1) => msg!(known_present, guesses, symbols),
            Claim::AtLeast(times) => msg!(known_at_least, guesses, symbols, times),
            Claim::At(_) => msg!(known_at, guesses, symbols, places = and(places)),
            Claim::NotAt(_) => msg!(known_not_at, guesses, symbols, places = or(places)),
        }
    }

    fn symbols(&self) -> Value {
        and(self.0.iter().map(|fact| fact.1).collect::<Symbols>())
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|fact| match fact.0 {
            Claim::At(place) | Claim::NotAt(place) => Some(place + 1),
            _ => None,
        })
    }
}
