//! The secrets that are still possible.

use serde::{Deserialize, Serialize};

use crate::rules::codebreaking::strategy::{Position, possible_secrets};
use crate::rules::codebreaking::{Code, Symbol, Symbols};
use crate::words::{Message, msg};

/// The longest list that is worth reading.
const SHORT: usize = 30;

/// What the secret can still be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Possibilities<Text = String> {
    /// 0 if the clues contradict each other.
    pub count: usize,
    /// All of them in ascending order, once there are few; until then, empty.
    pub list: Vec<Code>,
    /// For each place, the symbols that some possible secret has there.
    pub places: Vec<Vec<Symbol>>,
    /// The count, as a sentence.
    pub text: Text,
}

/// Finds the secrets that fit every clue.
pub fn survey(position: &Position) -> Possibilities {
    survey_in(position, |message| message.to_string())
}

/// [`survey`], with its sentence as `write` gives it.
pub fn survey_in<Text>(position: &Position, write: fn(Message) -> Text) -> Possibilities<Text> {
    let (space, clues) = (position.space, &position.clues);
    let secrets = possible_secrets(space, clues);
    let count = secrets.len();
    let symbols_at = |place| {
        let symbols: Symbols = secrets.iter().map(|secret| secret.at(place)).collect();
        symbols.iter().collect()
    };
    Possibilities {
        count,
        places: (0..space.length()).map(symbols_at).collect(),
        list: if count <= SHORT { secrets } else { Vec::new() },
        text: write(match count {
            0 => msg!(survey_none),
            _ if clues.is_empty() => msg!(survey_at_first, count),
            _ => msg!(survey_left, count),
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::strategy::testing::{brute_force, position, random_rounds};
    use crate::rules::codebreaking::testing::code;
    use crate::rules::codebreaking::{Feedback, Marks, Space};

    #[test]
    fn the_survey_agrees_with_brute_force() {
        for round in random_rounds(3, 500) {
            let secrets = brute_force(round.space, &round.clues);
            let found = survey(&round);
            assert_eq!(found.count, secrets.len(), "{round:?}");
            assert_eq!(
                found.list,
                if secrets.len() <= SHORT {
                    &secrets[..]
                } else {
                    &[]
                }
            );
            assert_eq!(found.places.len(), round.space.length());
            for (place, symbols) in found.places.iter().enumerate() {
                for symbol in Symbols::ALL {
                    let occurs = secrets.iter().any(|secret| secret.at(place) == symbol);
                    assert_eq!(symbols.contains(&symbol), occurs, "{round:?}");
                }
            }
        }
    }

    #[test]
    fn a_meaning_leaves_fewer_secrets_than_its_counts() {
        let mut round = position(Space::BULLS_AND_COWS, Feedback::Counts, 6, "1567 1A0B");
        assert_eq!(survey(&round).count, 480);
        round.clues[0].named = Some(Marks::of(code("1234"), code("1567")));
        assert_eq!(survey(&round).count, 120);
    }

    #[test]
    fn the_largest_board_starts_with_a_million() {
        let found = survey(&position(
            Space::new(6, 10, true).unwrap(),
            Feedback::Marks,
            12,
            "",
        ));
        assert_eq!(found.text, "1,000,000 secrets are possible.");
    }

    #[test]
    fn contradicting_answers_leave_nothing() {
        let found = survey(&position(
            Space::MASTERMIND,
            Feedback::Counts,
            12,
            "1111 0A0B, 1122 3A0B",
        ));
        assert_eq!((found.count, found.places), (0, vec![Vec::new(); 4]));
    }
}
