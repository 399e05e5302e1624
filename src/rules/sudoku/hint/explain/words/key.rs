//! The key to a drawing.

use super::prelude::*;
use crate::rules::sudoku::hint::explain::drawing::Symbol;

/// The meaning of each symbol that the drawings hold, and of no other.
pub fn key(pattern: &Pattern, drawings: &[&Drawing]) -> Vec<(Symbol, String)> {
    let (main, other) = match pattern {
        Pattern::FinnedFish { .. } => ("the fish", "the fin"),
        Pattern::Wing { .. } | Pattern::WWing { .. } => ("the pattern", "one of these is true"),
        Pattern::Colouring { .. } => ("one colour", "the other colour"),
        Pattern::UniqueLoop { .. } | Pattern::Bug { .. } => ("the pattern", "an extra candidate"),
        Pattern::AlignedPair { .. } => ("the choices", "a square that would be emptied"),
        Pattern::AlmostLocked { .. } => ("the first set", "the second set"),
        _ => ("the pattern", ""),
    };
    let (strong, off) = match pattern {
        Pattern::Colouring { .. } => ("exactly one of the two is true", ""),
        Pattern::Direct { .. } => ("", "blocked by the pattern"),
        _ => ("if not this, then that", "false, by the supposition"),
    };
    let on = match pattern {
        Pattern::Chain(chain) if chain.links.iter().any(|link| link.to.cells.len() > 1) => {
            "true, or one of its group is"
        }
        _ => "true, by the supposition",
    };
    let meanings = [
        (Symbol::Ring, "a digit that blocks"),
        (Symbol::Mark(Role::Gone), "left out of the marks"),
        (Symbol::Mark(Role::Pattern), main),
        (Symbol::Mark(Role::Other), other),
        (Symbol::Mark(Role::On), on),
        (Symbol::Mark(Role::Off), off),
        (Symbol::Link { strong: true }, strong),
        (Symbol::Link { strong: false }, "if this, then not that"),
        (Symbol::Mark(Role::Place), "place this"),
        (Symbol::Mark(Role::Remove), "remove this"),
    ];
    let held = meanings
        .into_iter()
        .filter(|&(symbol, _)| drawings.iter().any(|drawing| drawing.holds(symbol)));
    held.map(|(symbol, meaning)| (symbol, meaning.into()))
        .collect()
}
