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

/// Fails on what a slip in a message would leave: a gap, a brace, or a count with the wrong number.
pub fn assert_well_formed(text: &str) {
    let slips = [
        "  ",
        " . ",
        " ,",
        "{",
        "_",
        " a 8",
        "A 8",
        "exactly 0",
        " 0 in the right place",
    ];
    assert!(!slips.iter().any(|slip| text.contains(slip)), "{text}");
    assert!(text.ends_with(['.', '!', '?', '…']), "{text}");
    assert!(!text.starts_with(char::is_lowercase), "{text}");
    let words: Vec<_> = text.split([' ', '.', ',', '!']).collect();
    let plurals = [
        "matches", "guesses", "pegs", "places", "secrets", "groups", "times",
    ];
    for pair in words.windows(2) {
        assert!(pair[0] != "1" || !plurals.contains(&pair[1]), "{text}");
    }
}
