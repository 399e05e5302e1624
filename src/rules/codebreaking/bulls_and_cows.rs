//! Bulls and Cows' own words: the meanings of its answers.

use super::code::{Code, Symbol, Symbols};
use super::score::{Mark, Marks};
use crate::words::{Message, Value, commas, msg};

/// Names the bulls and the cows of a guess.
pub fn meaning(guess: Code, marks: Marks) -> Message {
    let marked = |wanted| -> Symbols {
        let places = guess.iter().zip(marks.iter());
        places
            .filter(|&(_, mark)| mark == wanted)
            .map(|(digit, _)| digit)
            .collect()
    };
    let (bulls, cows) = (marked(Mark::Bull), marked(Mark::Cow));
    let correct = || msg!(meaning_bulls, digits = quoted(bulls), count = bulls.len());
    let misplaced = || msg!(meaning_cows, digits = quoted(cows), count = cows.len());
    match (bulls.len(), cows.len()) {
        (0, 0) => msg!(meaning_all_wrong),
        (all, _) if all == guess.length() => msg!(meaning_all_bulls),
        (_, all) if all == guess.length() => msg!(meaning_all_cows),
        (_, 0) => correct(),
        (0, _) => misplaced(),
        _ => commas([correct(), misplaced()]).into(),
    }
}

/// `'1', '2' & '3'`.
fn quoted(digits: Symbols) -> Value {
    let quote = |digit: Symbol| msg!(meaning_digit, digit);
    let mut others: Vec<_> = digits.iter().map(quote).collect();
    match others.pop() {
        Some(last) if !others.is_empty() => {
            msg!(meaning_digits, others = commas(others), last).into()
        }
        only => commas(only),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::testing::{code, played};
    use crate::rules::codebreaking::{Mode, Phase, Round, Rules};

    const RULES: Rules = Rules::BULLS_AND_COWS;

    /// The answer and its meaning, when the secret is 1234.
    fn reply(input: &str) -> [String; 2] {
        let round = played(RULES, "1234", &[input]);
        let clue = round.clues()[0];
        [clue.answer.to_string(), round.meaning(clue.guess).unwrap()]
    }

    #[test]
    fn all_means_every_digit_of_a_longer_or_shorter_secret() {
        let marks = |secret, guess| Marks::of(code(secret), code(guess));
        let of = |secret, guess| meaning(code(guess), marks(secret, guess)).to_string();
        assert_eq!(of("123", "123"), "all correct");
        assert_eq!(of("123", "231"), "all in wrong positions");
        assert_eq!(of("12345", "12346"), "'1', '2', '3' & '4' are correct");
    }

    #[test]
    fn four_bulls_are_all_correct() {
        assert_eq!(reply("1 2 3 4"), ["4A0B", "all correct"]);
    }

    #[test]
    fn four_cows_are_all_in_wrong_positions() {
        assert_eq!(reply("4 3 2 1"), ["0A4B", "all in wrong positions"]);
    }

    #[test]
    fn no_bull_and_no_cow_is_all_wrong() {
        assert_eq!(reply("5 6 7 8"), ["0A0B", "all wrong"]);
    }

    #[test]
    fn bulls_are_named_before_cows() {
        assert_eq!(
            reply("0 3 2 4"),
            ["1A2B", "'4' is correct, '2' & '3' are in wrong positions"]
        );
    }

    #[test]
    fn one_two_and_three_digits_each_have_their_form() {
        assert_eq!(reply("1 5 6 7"), ["1A0B", "'1' is correct"]);
        assert_eq!(reply("1 2 6 7"), ["2A0B", "'1' & '2' are correct"]);
        assert_eq!(reply("1 2 3 7"), ["3A0B", "'1', '2' & '3' are correct"]);
        assert_eq!(reply("5 1 6 7"), ["0A1B", "'1' is in the wrong position"]);
        assert_eq!(
            reply("2 4 7 8"),
            ["0A2B", "'2' & '4' are in wrong positions"]
        );
        assert_eq!(
            reply("3 1 2 8"),
            ["0A3B", "'1', '2' & '3' are in wrong positions"]
        );
    }

    #[test]
    fn a_log_entry_holds_its_guess_and_answer() {
        let clue = played(RULES, "1234", &["0324"]).clues()[0];
        assert_eq!(
            (clue.guess, clue.answer.to_string()),
            (code("0324"), "1A2B".into())
        );
    }

    #[test]
    fn a_new_secret_has_four_different_digits_and_may_start_with_zero() {
        let draw = |seed| Round::new(RULES, Mode::Solo, seed).known_secret().unwrap();
        let secrets: Vec<Code> = (0..200).map(draw).collect();
        assert!(
            secrets
                .iter()
                .all(|secret| secret.length() == 4 && secret.symbols().len() == 4)
        );
        assert!(secrets.iter().any(|secret| secret.at(0).index() == 0));
    }

    #[test]
    fn a_miss_shows_its_meaning_and_waits() {
        let round = played(RULES, "1234", &["1567"]);
        assert_eq!(round.meaning(code("1567")).unwrap(), "'1' is correct");
        assert_eq!(
            (round.phase(), round.left(), round.revealed()),
            (Phase::Guessing, 5, None)
        );
    }

    #[test]
    fn a_win_shows_the_history_and_the_secret() {
        let round = played(RULES, "1234", &["1567", "1234"]);
        assert_eq!(
            (round.phase(), round.revealed()),
            (Phase::Won, Some(code("1234")))
        );
        assert_eq!(round.clues().len(), 2);
    }

    #[test]
    fn the_sixth_miss_loses_but_the_sixth_guess_can_win() {
        let mut guesses = ["5678"; 6];
        assert_eq!(played(RULES, "1234", &guesses).phase(), Phase::Lost);
        guesses[5] = "1234";
        assert_eq!(played(RULES, "1234", &guesses).phase(), Phase::Won);
    }
}
