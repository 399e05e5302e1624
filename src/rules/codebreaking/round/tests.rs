use super::*;
use crate::rules::codebreaking::testing::{code, played};
use crate::rules::codebreaking::{CodeError, Mark, Rules, Symbol};
use crate::rules::record::Recorded;

const RULES: Rules = Rules::BULLS_AND_COWS;
const DAILY: &str = include_str!("../../../../tests/fixtures/formats/guessing-round-v1.txt");
const WITHHELD: &str =
    include_str!("../../../../tests/fixtures/formats/guessing-round-withheld-v1.txt");

/// A round whose secret is withheld, after these guesses and answers.
fn answered(mode: Mode, turns: &[(&str, &str)]) -> Round {
    let mut round = Round::new(RULES, mode, 0);
    if mode == Mode::Computer {
        round.set_secret(None).unwrap();
    }
    for &(guess, answer) in turns {
        match mode {
            Mode::Computer => round.propose(Some(code(guess))).unwrap(),
            _ => round.guess(code(guess)).unwrap(),
        }
        round.answer(answer).unwrap();
    }
    round
}

fn answers(round: &Round) -> Vec<String> {
    let clues = round.clues().iter();
    clues.map(|clue| clue.answer.to_string()).collect()
}

#[test]
fn a_friends_round_waits_for_its_secret() {
    let mut round = Round::new(RULES, Mode::Friend, 0);
    assert_eq!(round.guess(code("1234")), Err(MoveError::OutOfTurn));
    round.set_secret(Some(code("1234"))).unwrap();
    assert_eq!((round.phase(), round.revealed()), (Phase::Guessing, None));
}

#[test]
fn a_code_that_the_rules_do_not_allow_changes_nothing() {
    let mut round = played(RULES, "1234", &[]);
    let repeated = CodeError::Repeated(Symbol::from_index(1));
    assert_eq!(round.guess(code("1123")), Err(repeated.into()));
    assert!(round.guess(code("12345")).is_err() && round.clues().is_empty());
    assert_eq!(Round::against(RULES, code("1123")), Err(repeated));
}

#[test]
fn giving_up_loses_and_ends_the_guessing() {
    let mut round = played(RULES, "1234", &["5678"]);
    round.give_up().unwrap();
    assert_eq!(round.guess(code("1234")), Err(MoveError::OutOfTurn));
    assert_eq!(
        (round.phase(), round.revealed()),
        (Phase::Lost, Some(code("1234")))
    );
}

#[test]
fn a_digit_is_known_by_the_most_that_the_meanings_told_of_it() {
    let mut round = played(RULES, "1234", &["2156", "1356"]);
    let told = |round: &Round| [1, 2, 5, 4].map(|digit| round.told(Symbol::from_index(digit)));
    assert_eq!(told(&round), [None; 4]);
    round.show_meanings();
    assert_eq!(
        told(&round),
        [Some(Mark::Bull), Some(Mark::Cow), Some(Mark::Miss), None]
    );
}

#[test]
fn the_computer_is_told_no_meanings() {
    let mut round = Round::new(RULES, Mode::Computer, 0);
    round.set_secret(Some(code("1234"))).unwrap();
    round.propose(Some(code("1567"))).unwrap();
    round.show_meanings();
    assert_eq!(round.clues()[0].named, None);
    assert!(round.meaning(code("1567")).is_some());
}

#[test]
fn a_withheld_secret_gives_no_meanings() {
    let round = answered(Mode::Computer, &[("1567", "1A0B")]);
    assert_eq!(round.meaning(code("1567")), None);
}

#[test]
fn the_wrong_answer_is_found_and_corrected() {
    let turns = [("1567", "1A0B"), ("2478", "0A0B"), ("0324", "1A2B")];
    let mut round = answered(Mode::Computer, &turns);
    round.propose(None).unwrap();
    assert_eq!(round.phase(), Phase::Contradiction);
    let mistake = round.mistake(code("1234")).unwrap();
    assert_eq!(
        mistake.text().to_string(),
        "Answer 2 was wrong: 2478 was given “0A0B”, and should get “0A2B”."
    );
    round.correct(mistake);
    assert_eq!(answers(&round), ["1A0B", "0A2B"]);
    assert_eq!(round.phase(), Phase::Thinking);
}

#[test]
fn a_correction_keeps_the_later_guesses_of_a_real_board() {
    let mut round = answered(Mode::RealBoard, &[("2478", "0A0B"), ("0324", "1A2B")]);
    round.contradict();
    round.correct(round.mistake(code("1234")).unwrap());
    assert_eq!(answers(&round), ["0A2B", "1A2B"]);
}

#[test]
fn a_win_that_an_earlier_answer_rules_out_is_a_contradiction() {
    let round = answered(Mode::Computer, &[("1234", "0A0B"), ("1567", "4A0B")]);
    assert_eq!(round.phase(), Phase::Contradiction);
}

#[test]
fn the_computer_resigns_only_once_the_last_answer_is_checked() {
    let mut round = answered(Mode::Computer, &[("5678", "0A0B"); 6]);
    assert_eq!(round.phase(), Phase::Thinking);
    round.propose(Some(code("1234"))).unwrap();
    assert_eq!((round.phase(), round.revealed()), (Phase::Lost, None));
    round.take_back();
    assert_eq!(round.phase(), Phase::Answering(code("5678")));
}

#[test]
fn a_real_board_has_no_limit_and_takes_back_step_by_step() {
    let mut round = answered(Mode::RealBoard, &[("5678", "0A0B"); 7]);
    round.take_back();
    assert_eq!(round.phase(), Phase::Answering(code("5678")));
    round.take_back();
    assert_eq!((round.phase(), round.clues().len()), (Phase::Guessing, 6));
}

#[test]
fn an_objection_names_the_answer_that_rules_a_code_out() {
    let round = played(RULES, "1234", &["5678", "1567"]);
    let objection = round.objection(code("9023")).unwrap();
    assert_eq!(objection.proof, [1]);
    assert_eq!(
        objection.text.to_string(),
        "9023 cannot be the secret. If it were, guess 2 would have got “0A0B”, not “1A0B”."
    );
    assert_eq!(round.objection(code("1023")), None);
}

#[test]
fn an_objection_uses_the_meanings_that_were_shown() {
    let mut round = played(RULES, "1234", &["1567"]);
    assert_eq!(round.objection(code("0523")), None);
    round.show_meanings();
    let text = round.objection(code("0523")).unwrap().text.to_string();
    assert!(text.ends_with("“'5' is correct”, not “'1' is correct”."));
}

#[test]
fn stored_rounds_read_back() {
    assert_eq!(Round::from_record(DAILY).unwrap().left(), 4);
    let round = Round::from_record(WITHHELD).unwrap();
    assert_eq!(round.phase(), Phase::Answering(code("1155")));
    assert_eq!(round.to_record(), WITHHELD);
}

#[test]
fn a_stored_round_that_could_not_have_been_played_is_refused() {
    for (good, bad) in [
        ("1567 1A0B", "1567 2A0B"),
        ("1567 1A0B", "156 1A0B"),
        ("1567 1A0B", "1234 4A0B"),
        ("secret: 1234", "secret: withheld"),
        ("meanings: 1", "meanings: 3"),
        ("symbols: 10", "symbols: 3"),
        ("allowed: 6", "allowed: 0"),
    ] {
        let damaged = DAILY.replace(good, bad);
        assert!(Round::from_record(&damaged).is_err(), "{bad}");
    }
}
