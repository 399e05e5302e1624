//! Why typed text was not played, in each game's words.

use crate::rules::codebreaking::{MoveError, Phase, Rules, Variant};

const WRONG_INPUT: &str = "Wrong Input, input again";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(super) fn new(rules: Rules, phase: Phase, cause: MoveError) -> Self {
        let opening = |of_mastermind| match rules.variant {
            Variant::BullsAndCows => WRONG_INPUT,
            Variant::Mastermind => of_mastermind,
        };
        Self(match phase {
            Phase::Guessing => format!("{}: {cause}.", opening("That guess cannot be played")),
            // It names no digit of a secret, as the breaker may be watching.
            Phase::Setting | Phase::Contradiction => {
                let opening = opening("That secret cannot be used");
                format!("{opening}: it must be {}.", rules.space)
            }
            _ => cause.to_string(),
        })
    }
}
