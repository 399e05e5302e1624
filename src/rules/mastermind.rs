//! Mastermind: its standard rules, and the ways in which a player can vary them.

use super::codebreaking::{Feedback, Game, Rules, Space};

pub const RULES: Rules = Rules {
    game: Game::Mastermind,
    space: Space::MASTERMIND,
    feedback: Feedback::Marks,
    allowed: 12,
};

/// One of the rules, and a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Feedback(Feedback),
    Pegs(usize),
    Colours(usize),
    Repeats(bool),
    Guesses(usize),
}

impl Setting {
    /// The rules with this setting; `None` if no secret could be made under them.
    pub fn applied_to(self, rules: Rules) -> Option<Rules> {
        let Rules {
            game,
            space,
            mut feedback,
            mut allowed,
        } = rules;
        let (mut pegs, mut colours, mut repeats) =
            (space.length(), space.symbols().len(), space.repeats());
        match self {
            Self::Feedback(value) => feedback = value,
            Self::Pegs(value) => pegs = value,
            Self::Colours(value) => colours = value,
            Self::Repeats(value) => repeats = value,
            Self::Guesses(value) => allowed = value,
        }
        Rules::new(game, Space::new(pegs, colours, repeats)?, feedback, allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::Phase;
    use crate::rules::codebreaking::testing::played;

    #[test]
    fn a_round_has_twelve_guesses() {
        assert_eq!(
            played(RULES, "1123", &["3111"; 11]).phase(),
            Phase::Guessing
        );
        assert_eq!(played(RULES, "1123", &["3111"; 12]).phase(), Phase::Lost);
    }

    #[test]
    fn the_feedback_decides_the_answer() {
        let answer = |rules| {
            played(rules, "1123", &["3111"]).clues()[0]
                .answer
                .to_string()
        };
        assert_eq!(answer(RULES), "-+-.");
        assert_eq!(
            answer(
                Setting::Feedback(Feedback::Counts)
                    .applied_to(RULES)
                    .unwrap()
            ),
            "1A2B"
        );
    }

    #[test]
    fn without_repeats_there_must_be_a_colour_for_each_peg() {
        let distinct = Setting::Repeats(false).applied_to(RULES).unwrap();
        assert!(Setting::Colours(4).applied_to(distinct).is_some());
        assert_eq!(Setting::Colours(3).applied_to(distinct), None);
        let few = Setting::Colours(3).applied_to(RULES).unwrap();
        assert_eq!(Setting::Repeats(false).applied_to(few), None);
    }
}
