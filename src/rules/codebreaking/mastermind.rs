//! Mastermind's own words: the colours of its pegs.

use super::code::Symbol;
use super::space::Space;
use super::typed::CodeError;

/// The name of the colour that is written with this digit.
pub const fn colour(symbol: Symbol) -> &'static str {
    [
        "white", "red", "yellow", "green", "blue", "orange", "purple", "cyan", "pink", "brown",
    ][symbol.index()]
}

/// `4 pegs from 6 colours`.
pub fn describe(space: Space) -> String {
    let (pegs, colours) = (space.length(), space.symbols().len());
    if space.repeats() {
        format!("{pegs} pegs from {colours} colours")
    } else {
        format!("{pegs} different colours from {colours}")
    }
}

/// Why a row of pegs is no code, as the end of a sentence.
pub(super) fn cause(error: CodeError) -> String {
    match error {
        CodeError::NotADigit(written) => format!("“{written}” is not the number of a colour"),
        CodeError::Length { needed, found } => {
            format!("{needed} pegs are needed, and this has {found}")
        }
        CodeError::Repeated(symbol) => {
            format!("{} is repeated, and all must differ", colour(symbol))
        }
        CodeError::Gap | CodeError::NoSuchColour(..) => error.to_string(),
    }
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
