//! Mastermind's own words: the colours of its pegs.

use super::code::Symbol;

/// The name of the colour that is written with this digit.
pub const fn colour(symbol: Symbol) -> &'static str {
    [
        "white", "red", "yellow", "green", "blue", "orange", "purple", "cyan", "pink", "brown",
    ][symbol.index()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::testing::{code, played};
    use crate::rules::codebreaking::{Phase, Rules};

    #[test]
    fn a_round_has_twelve_guesses() {
        let after = |misses| played(Rules::MASTERMIND, "1123", &vec!["3111"; misses]).phase();
        assert_eq!([after(11), after(12)], [Phase::Guessing, Phase::Lost]);
    }

    #[test]
    fn the_first_colour_is_red_and_the_tenth_is_white() {
        assert!(code("10").iter().map(colour).eq(["red", "white"]));
    }
}
