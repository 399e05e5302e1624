//! Which game is played, and under what rules.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::score::Feedback;
use super::space::Space;

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    /// Different digits, answered with counts.
    BullsAndCows,
    /// Coloured pegs.
    Mastermind,
}

impl Variant {
    /// `Bulls and Cows` or `Mastermind`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BullsAndCows => "Bulls and Cows",
            Self::Mastermind => "Mastermind",
        }
    }

    /// Its rules, before a player changes any.
    pub const fn standard_rules(self) -> Rules {
        match self {
            Self::BullsAndCows => Rules::BULLS_AND_COWS,
            Self::Mastermind => Rules::MASTERMIND,
        }
    }

    /// How long its secret can be.
    pub const fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::BullsAndCows => 3..=5,
            Self::Mastermind => Space::LENGTHS,
        }
    }
}

/// Rules under which a round can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) variant: Variant,
    pub(super) space: Space,
    pub(super) feedback: Feedback,
    pub(super) allowed: usize,
}

impl Rules {
    /// Four different digits in six guesses.
    pub const BULLS_AND_COWS: Self = Self {
        variant: Variant::BullsAndCows,
        space: Space::BULLS_AND_COWS,
        feedback: Feedback::Counts,
        allowed: 6,
    };

    /// Four pegs of six colours in twelve guesses, answered with marks.
    pub const MASTERMIND: Self = Self {
        variant: Variant::Mastermind,
        space: Space::MASTERMIND,
        feedback: Feedback::Marks,
        allowed: 12,
    };

    /// How many guesses a round can be given.
    pub const ALLOWANCES: RangeInclusive<usize> = 1..=20;

    /// `None` unless the game can be played so. Either allows 1 to 20 guesses. Bulls and Cows
    /// always has ten digits that do not repeat, and is answered with counts.
    pub fn new(variant: Variant, space: Space, feedback: Feedback, allowed: usize) -> Option<Self> {
        let suits = variant == Variant::Mastermind
            || (Some(space), feedback) == (Space::new(space.length(), 10, false), Feedback::Counts);
        let in_range =
            variant.lengths().contains(&space.length()) && Self::ALLOWANCES.contains(&allowed);
        (suits && in_range).then_some(Self {
            variant,
            space,
            feedback,
            allowed,
        })
    }

    /// The game.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The codes that can be the secret, or a guess.
    pub const fn space(self) -> Space {
        self.space
    }

    /// What an answer tells.
    pub const fn feedback(self) -> Feedback {
        self.feedback
    }

    /// How many guesses a round has.
    pub const fn allowed(self) -> usize {
        self.allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::Phase;
    use crate::rules::codebreaking::testing::played;

    #[test]
    fn mastermind_has_twelve_guesses() {
        let after = |misses| played(Rules::MASTERMIND, "1123", &vec!["3111"; misses]).phase();
        assert_eq!([after(11), after(12)], [Phase::Guessing, Phase::Lost]);
    }

    #[test]
    fn bulls_and_cows_varies_only_in_its_length_and_its_guesses() {
        let playable = |length, symbols, repeats, feedback, allowed| {
            let space = Space::new(length, symbols, repeats).unwrap();
            Rules::new(Variant::BullsAndCows, space, feedback, allowed).is_some()
        };
        assert!(playable(3, 10, false, Feedback::Counts, 1));
        assert!(playable(5, 10, false, Feedback::Counts, 20));
        assert!(!playable(6, 10, false, Feedback::Counts, 6));
        assert!(!playable(4, 9, false, Feedback::Counts, 6));
        assert!(!playable(4, 10, true, Feedback::Counts, 6));
        assert!(!playable(4, 10, false, Feedback::Marks, 6));
        assert!(!playable(4, 10, false, Feedback::Counts, 0));
    }
}
