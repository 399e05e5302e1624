use super::*;
use crate::rules::codebreaking::strategy::testing::{brute_force, clues, random_rounds};

fn hint(space: Space, history: &str) -> String {
    deduce(space, &clues(history)).unwrap().text
}

#[test]
fn a_guess_with_no_match_rules_out_its_symbols() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "5678 0A0B"),
        "5, 6, 7 and 8 cannot be in the secret, because guess 1 (5678, 0A0B) matched nothing."
    );
}

#[test]
fn two_guesses_that_find_everything_rule_out_the_rest() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "0123 1A1B, 4568 1A1B"),
        "7 and 9 cannot be in the secret, because guess 1 (0123, 1A1B) and guess 2 (4568, 1A1B) \
         have nothing in common, and between them match the whole secret."
    );
}

#[test]
fn one_swap_that_gains_a_match_settles_both_symbols() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "1237 0A1B, 2134 1A1B"),
        "7 cannot be in the secret, and 4 must be in the secret, because guess 2 (2134, 1A1B) has \
         1 more match than guess 1 (1237, 0A1B), and apart from order it only swaps 7 for 4."
    );
}

#[test]
fn what_was_known_before_is_restated_with_its_guess() {
    assert_eq!(
        hint(Space::MASTERMIND, "2535 0A0B, 3366 1A1B"),
        "Guess 1 shows that 3 cannot be in the secret. So 6 must occur at least twice, because \
         nothing else can give guess 2 (3366, 1A1B) its 2 matches."
    );
}

#[test]
fn marks_are_read_out_when_nothing_more_follows() {
    assert_eq!(
        hint(Space::MASTERMIND, "1123 +..."),
        "2 and 3 cannot be in the secret, and 1 cannot occur more than once, because guess 1 \
         (1123, +...) failed to match another 1, any 2 or any 3."
    );
}

#[test]
fn where_no_rule_applies_the_opposite_is_refuted() {
    assert_eq!(
        hint(Space::new(5, 4, true).unwrap(), "12421 0A2B, 12334 0A3B"),
        "3 must be in the secret, because any code without 3 that fits guess 1 (12421, 0A2B) \
         would have given guess 2 (12334, 0A3B) at most 2 matches."
    );
}

#[test]
fn an_answer_that_settles_nothing_is_still_explained() {
    assert_eq!(
        hint(Space::BULLS_AND_COWS, "0123 1A2B"),
        "There is no simple deduction yet. All the same, guess 1 (0123, 1A2B) shows that the \
         secret has exactly 3 of 0, 1, 2 and 3, and so 1 of 4, 5, 6, 7, 8 and 9."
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
        let hint = deduce(round.space, &round.clues).unwrap();
        let sources = hint.text.split_once(" show").map_or("", |(start, _)| start);
        assert!(!hint.proof.is_empty());
        for number in hint.proof.iter().map(|index| (index + 1).to_string()) {
            let named = hint.text.contains(&format!("guess {number} ("));
            assert!(named || sources.contains(&number), "{hint:?}");
        }
    }
}

#[test]
fn nothing_follows_from_no_clues_or_from_a_contradiction() {
    assert_eq!(deduce(Space::BULLS_AND_COWS, &[]), None);
    let contradiction = clues("1234 0A0B, 1256 0A3B");
    assert_eq!(deduce(Space::BULLS_AND_COWS, &contradiction), None);
}
