//! What can be known about one symbol.

use crate::rules::codebreaking::coach::words::{list, symbol_list};
use crate::rules::codebreaking::{Code, Symbol, Symbols};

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

/// The facts as a clause: "7 and 8 cannot be in the secret, and 2 must be in place 1".
pub fn state(facts: &[Fact]) -> String {
    let mut facts = facts.to_vec();
    // Facts about counts are grouped by count, and those about places by symbol.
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
    let clauses = groups.map(|group| {
        let symbols = symbol_list(group.iter().map(|it| it.1).collect::<Symbols>());
        let places = group.iter().filter_map(|it| match it.0 {
            Claim::At(place) | Claim::NotAt(place) => Some(place + 1),
            _ => None,
        });
        match group[0].0 {
            Claim::AtMost(0) => format!("{symbols} cannot be in the secret"),
            Claim::AtMost(most) => format!("{symbols} cannot occur more than {}", times(most)),
            Claim::AtLeast(1) => format!("{symbols} must be in the secret"),
            Claim::AtLeast(least) => format!("{symbols} must occur at least {}", times(least)),
            Claim::At(_) if group.len() > 1 => {
                format!("{symbols} must be in places {}", list(places, "and"))
            }
            Claim::At(_) => format!("{symbols} must be in place {}", list(places, "and")),
            Claim::NotAt(_) => format!("{symbols} cannot be in place {}", list(places, "or")),
        }
    });
    match &clauses.collect::<Vec<_>>()[..] {
        [start @ .., end] if !start.is_empty() => format!("{}, and {end}", start.join(", ")),
        clauses => clauses.concat(),
    }
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}
