//! Short ways to set a round up in a test.

use super::code::Code;
use super::round::Round;
use super::rules::Rules;

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// A round against this secret, after these typed guesses, with no meanings shown.
pub fn played(rules: Rules, secret: &str, guesses: &[&str]) -> Round {
    let mut round = Round::against(rules, code(secret)).unwrap();
    for guess in guesses {
        round.guess(rules.space.read(guess).unwrap()).unwrap();
    }
    round
}
