//! Small pieces of the page's sentences.

use crate::rules::codebreaking::mastermind::{colour, describe};
use crate::rules::codebreaking::{Counts, Mark, Space, Symbol, Variant};

pub fn guesses(count: usize) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
}

pub const fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Bull => "right place",
        Mark::Cow => "elsewhere",
        Mark::Miss => "no match",
    }
}

/// `Digit 1`, or `Colour 1, red`.
pub fn symbol_name(variant: Variant, symbol: Symbol) -> String {
    match variant {
        Variant::BullsAndCows => format!("Digit {symbol}"),
        Variant::Mastermind => format!("Colour {symbol}, {}", colour(symbol)),
    }
}

/// `1`, or `red`.
pub fn short_name(variant: Variant, symbol: Symbol) -> String {
    match variant {
        Variant::BullsAndCows => symbol.to_string(),
        Variant::Mastermind => colour(symbol).into(),
    }
}

/// `1 bull, 2 cows`.
pub fn counts(variant: Variant, Counts { bulls, cows }: Counts) -> String {
    let ending = |count| if count == 1 { "" } else { "s" };
    match variant {
        Variant::BullsAndCows => {
            format!("{bulls} bull{}, {cows} cow{}", ending(bulls), ending(cows))
        }
        Variant::Mastermind => format!("{bulls} in the right place, {cows} elsewhere"),
    }
}

/// What the breaker looks for.
pub fn goal(variant: Variant, space: Space) -> String {
    match variant {
        Variant::BullsAndCows => space.to_string(),
        Variant::Mastermind => describe(space),
    }
}
