use super::deduction::{choose, deduce, read, reason};
use super::fact::Guess;
use super::notes::Notes;
use super::supposition;
use crate::rules::codebreaking::strategy::Position;
use crate::rules::codebreaking::strategy::testing::{brute_force, position, random_rounds};
use crate::rules::codebreaking::testing::played;
use crate::rules::codebreaking::{Feedback, Part, Rules, Space};

fn hint(space: Space, history: &str) -> String {
    deduce(&position(space, Feedback::Counts, 12, history))
        .unwrap()
        .text
        .to_string()
}

#[test]
fn a_guess_with_no_match_rules_out_its_symbols() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "5678 0A0B"),
        "5, 6, 7 and 8 cannot be in the secret. That is because guess 1 (5678, 0A0B) matched \
         nothing."
    );
}

#[test]
fn two_guesses_that_find_everything_rule_out_the_rest() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "0123 1A1B, 4568 1A1B"),
        "7 and 9 cannot be in the secret. That is because guess 1 (0123, 1A1B) and guess 2 (4568, \
         1A1B) have nothing in common, and between them match the whole secret."
    );
}

#[test]
fn one_swap_that_gains_a_match_settles_both_symbols() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "1237 0A1B, 2134 1A1B"),
        "7 cannot be in the secret. And 4 must be in the secret. That is because guess 2 (2134, \
         1A1B) has 1 more match than guess 1 (1237, 0A1B), and apart from order it only swaps 7 \
         for 4."
    );
}

#[test]
fn what_was_known_before_is_restated_with_its_guess() {
    assert_eq!(
        hint(Space::MASTERMIND, "2535 0A0B, 3366 1A1B"),
        "Guess 1 shows that 3 cannot be in the secret. So 6 must occur at least twice. That is \
         because nothing else can give guess 2 (3366, 1A1B) its 2 matches."
    );
}

#[test]
fn marks_are_read_out_when_nothing_more_follows() {
    assert_eq!(
        hint(Space::MASTERMIND, "1123 +..."),
        "2 and 3 cannot be in the secret. And 1 cannot occur more than once. That is because \
         guess 1 (1123, +...) failed to match another 1, any 2 or any 3."
    );
}

#[test]
fn where_no_rule_applies_the_opposite_is_refuted() {
    assert_eq!(
        hint(Space::new(5, 4, true).unwrap(), "12421 0A2B, 12334 0A3B"),
        "3 must be in the secret. That is because any code without 3 that fits guess 1 (12421, \
         0A2B) would have given guess 2 (12334, 0A3B) at most 2 matches."
    );
}

#[test]
fn an_answer_that_settles_nothing_is_still_explained() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "0123 1A2B"),
        "The answer to guess 1 (0123, 1A2B) shows that the secret has exactly 3 of 0, 1, 2 and 3, \
         and so 1 of 4, 5, 6, 7, 8 and 9. That leaves 216 secrets, 54 of them with 0 in place 1."
    );
}

#[test]
fn every_step_holds_for_every_code_that_fits_the_guesses_it_names() {
    let mut checked = 0;
    for round in random_rounds(1, 300) {
        let guesses = Guess::all(&round.clues);
        let mut notes = Notes::new(round.space);
        let mut steps = read(&mut notes, &guesses);
        steps.extend(reason(&mut notes, &guesses));
        steps.extend(choose(&mut Notes::new(round.space), &guesses));
        // With nothing noted, every simple fact is left to supposition.
        let (&last, earlier) = guesses.split_last().unwrap();
        steps.extend(supposition::suppose(
            &Notes::new(round.space),
            earlier,
            last,
        ));
        for step in steps {
            let named: Vec<_> = step.proof.iter().map(|&it| round.clues[it]).collect();
            for secret in brute_force(round.space, &named) {
                let mut facts = step.conclusions.iter().chain(&step.premises);
                assert!(
                    facts.all(|it| it.holds(secret)),
                    "{secret} {step:?} {round:?}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 1000);
}

#[test]
fn a_hint_names_every_guess_of_its_proof() {
    for round in random_rounds(2, 200) {
        let hint = deduce(&round).unwrap();
        let text = hint.text.to_string();
        let openings = text.split(". ").filter_map(|it| it.split_once(" show"));
        let sources: String = openings.map(|(start, _)| start).collect();
        assert!(!hint.proof.is_empty());
        for number in hint.proof.iter().map(|index| (index + 1).to_string()) {
            let named = text.contains(&format!("guess {number} ("));
            assert!(named || sources.contains(&number), "{hint:?}");
        }
    }
}

#[test]
fn nothing_follows_from_no_clues_or_from_a_contradiction() {
    for history in ["", "1234 0A0B, 1256 0A3B"] {
        let round = position(Space::BULLS_AND_COWS, Feedback::Counts, 6, history);
        assert_eq!(deduce(&round), None);
    }
}

#[test]
fn a_hint_moves_on_with_each_answer() {
    let pegs = Rules {
        feedback: Feedback::Counts,
        ..Rules::MASTERMIND
    };
    let reported = played(pegs, "2423", &["1122", "6312", "2666", "2441"]).position();
    for round in random_rounds(9, 150).chain([reported]) {
        let after = |turns: usize| {
            let clues = round.clues[..turns].to_vec();
            deduce(&Position { clues, ..round }).unwrap().text
        };
        let hints: Vec<_> = (1..=round.clues.len()).map(after).collect();
        for (turn, hint) in hints.iter().enumerate() {
            assert!(!hints[..turn].contains(hint), "{hint} {round:?}");
        }
    }
}

#[test]
fn a_hint_tells_its_symbols_from_its_numbers() {
    let round = position(
        Space::MASTERMIND,
        Feedback::Counts,
        12,
        "2535 0A0B, 3366 1A1B",
    );
    let text = deduce(&round).unwrap().text;
    let drawn = text.parts().filter_map(|part| match part {
        Part::Words(_) => None,
        Part::Symbol(symbol) => Some(symbol.to_string()),
        Part::Code(code) => Some(code.to_string()),
    });
    assert!(drawn.eq(["3", "6", "3366"]));
}
