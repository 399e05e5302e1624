//! Why typed text was not played, in each game's words.

use crate::rules::codebreaking::{MoveError, Phase, Rules, Variant, mastermind};

const WRONG_INPUT: &str = "Wrong Input, input again";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(super) fn new(rules: Rules, phase: Phase, cause: MoveError) -> Self {
        Self(match (phase, rules.variant, cause) {
            (Phase::Guessing, Variant::BullsAndCows, _) => format!("{WRONG_INPUT}: {cause}."),
            (Phase::Guessing, Variant::Mastermind, MoveError::Code(error)) => {
                format!("That guess cannot be played: {}.", mastermind::cause(error))
            }
            // These name no part of a secret, as the breaker may be watching.
            (Phase::Setting | Phase::Contradiction, Variant::BullsAndCows, _) => {
                format!("{WRONG_INPUT}: it must be {}.", rules.space)
            }
            (Phase::Setting | Phase::Contradiction, Variant::Mastermind, _) => {
                let wanted = mastermind::describe(rules.space);
                format!("That secret cannot be used: it must be {wanted}.")
            }
            _ => cause.to_string(),
        })
    }
}
