//! The secrets that are still possible.

use serde::{Deserialize, Serialize};

use super::words::number;
use crate::rules::codebreaking::strategy::possible_secrets;
use crate::rules::codebreaking::{Clue, Code, Space, Symbols};

/// The longest list that is worth reading.
const SHORT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Possibilities {
    /// 0 if the clues contradict each other.
    pub count: usize,
    /// All of them in ascending order, once there are few; until then, empty.
    pub list: Vec<Code>,
    /// For each place, the symbols that some possible secret has there.
    pub places: Vec<Symbols>,
    /// The count, as a sentence.
    pub text: String,
}

pub fn survey(space: Space, clues: &[Clue]) -> Possibilities {
    let secrets = possible_secrets(space, clues);
    let count = secrets.len();
    let symbols_at = |place| secrets.iter().map(|secret| secret.at(place)).collect();
    Possibilities {
        count,
        places: (0..space.length()).map(symbols_at).collect(),
        list: if count <= SHORT { secrets } else { Vec::new() },
        text: match count {
            0 => "No secret fits all of these answers.".into(),
            1 => "Only 1 secret is still possible.".into(),
            _ if clues.is_empty() => format!("{} secrets are possible.", number(count)),
            _ => format!("{} secrets are still possible.", number(count)),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::Marks;
    use crate::rules::codebreaking::strategy::testing::{brute_force, clues, code, random_rounds};

    #[test]
    fn the_survey_agrees_with_brute_force() {
        for round in random_rounds(3, 500) {
            let secrets = brute_force(round.space, &round.clues);
            let found = survey(round.space, &round.clues);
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
                    assert_eq!(symbols.contains(symbol), occurs, "{round:?}");
                }
            }
        }
    }

    #[test]
    fn a_meaning_leaves_fewer_secrets_than_its_counts() {
        let mut round = clues("1567 1A0B");
        assert_eq!(survey(Space::BULLS_AND_COWS, &round).count, 480);
        round[0].named = Some(Marks::of(code("1234"), code("1567")));
        assert_eq!(survey(Space::BULLS_AND_COWS, &round).count, 120);
    }

    #[test]
    fn the_largest_board_starts_with_a_million() {
        let found = survey(Space::new(6, 10, true).unwrap(), &[]);
        assert_eq!(found.text, "1,000,000 secrets are possible.");
    }

    #[test]
    fn contradicting_answers_leave_nothing() {
        let found = survey(Space::MASTERMIND, &clues("1111 0A0B, 1122 3A0B"));
        assert_eq!((found.count, found.places), (0, vec![Symbols::NONE; 4]));
    }
}
