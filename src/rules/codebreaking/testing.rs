//! Short ways to set a round up in a test.

use super::{Code, Origin, Round, Rules};

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// A round against a drawn secret, after these typed guesses, with no meanings shown.
pub fn played(rules: Rules, secret: &str, guesses: &[&str]) -> Round {
    let mut round = Round::against(rules, Origin::Drawn, code(secret));
    for guess in guesses {
        round.guess(rules.read_guess(guess).unwrap(), false);
    }
    round
}
