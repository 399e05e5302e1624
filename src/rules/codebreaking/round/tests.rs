use super::*;
use crate::rules::codebreaking::Symbol;
use crate::rules::codebreaking::testing::{code, played};
use crate::rules::record::Recorded;
use crate::rules::{bulls_and_cows, mastermind};

const RULES: Rules = bulls_and_cows::RULES;
const DAILY: &str = include_str!("../../../../tests/fixtures/formats/guessing-round-v1.txt");
const WITHHELD: &str =
    include_str!("../../../../tests/fixtures/formats/guessing-round-withheld-v1.txt");

/// A round whose secret the page does not know, after these guesses and answers.
fn answered(origin: Origin, turns: &[(&str, &str)]) -> Round {
    let mut round = Round::open(RULES, origin, Secret::Withheld);
    for &(guess, answer) in turns {
        round.propose(Some(code(guess)));
        round.guess(code(guess), true);
        round.answer(
            RULES
                .space
                .read_answer(RULES.feedback, code(guess), answer)
                .unwrap(),
        );
    }
    round
}

fn answers(round: &Round) -> Vec<String> {
    round
        .clues()
        .iter()
        .map(|clue| clue.answer.to_string())
        .collect()
}

#[test]
fn a_friends_round_waits_for_its_secret() {
    let mut round = Round::new(
        RULES,
        Origin::Friend,
        &mut Xoshiro256PlusPlus::seed_from_u64(0),
    );
    round.guess(code("1234"), true);
    assert_eq!((round.phase(), round.clues().len()), (Phase::Setting, 0));
    round.set_secret(Some(code("1234")));
    assert_eq!((round.phase(), round.revealed()), (Phase::Guessing, None));
    assert_eq!(round.shareable_secret(), Some(code("1234")));
}

#[test]
fn giving_up_loses_and_ends_the_guessing() {
    let mut round = played(RULES, "1234", &["5678"]);
    assert_eq!(round.shareable_secret(), None);
    round.give_up();
    round.guess(code("1234"), true);
    assert_eq!(
        (round.phase(), round.revealed()),
        (Phase::Lost, Some(code("1234")))
    );
}

#[test]
fn a_meaning_once_shown_stays_known() {
    let mut round = played(RULES, "1234", &["1567"]);
    round.show_meanings();
    round.guess(code("2478"), false);
    let position = round.position(false);
    assert_eq!(position.feedback, Feedback::Counts);
    assert!(position.clues[0].named.is_some() && position.clues[1].named.is_none());
    assert_eq!(round.position(true).feedback, Feedback::Marks);
}

#[test]
fn the_computer_is_told_no_meanings() {
    let mut round = Round::against(RULES, Origin::Player, code("1234"));
    round.propose(Some(code("1567")));
    round.show_meanings();
    assert_eq!(
        (round.clues()[0].named, round.position(true).feedback),
        (None, Feedback::Counts)
    );
    assert!(round.meaning(code("1567")).is_some());
}

#[test]
fn a_withheld_secret_gives_no_meanings() {
    assert_eq!(
        answered(Origin::Player, &[("1567", "1A0B")]).meaning(code("1567")),
        None
    );
}

#[test]
fn the_wrong_answer_is_found_and_corrected() {
    let mut round = answered(
        Origin::Player,
        &[("1567", "1A0B"), ("2478", "0A0B"), ("0324", "1A2B")],
    );
    round.propose(None);
    assert_eq!(round.phase(), Phase::Contradiction);
    let mistake = round.mistake(code("1234")).unwrap();
    assert_eq!(
        mistake.to_string(),
        "Answer 2 was wrong: 2478 was given “0A0B”, and should get “0A2B”."
    );
    round.correct(mistake);
    assert_eq!(answers(&round), ["1A0B", "0A2B"]);
    assert_eq!(round.phase(), Phase::Thinking);
}

#[test]
fn a_correction_keeps_the_later_guesses_of_a_real_board() {
    let mut round = answered(Origin::RealBoard, &[("2478", "0A0B"), ("0324", "1A2B")]);
    round.correct(round.mistake(code("1234")).unwrap());
    assert_eq!(answers(&round), ["0A2B", "1A2B"]);
}

#[test]
fn a_win_that_an_earlier_answer_rules_out_is_a_contradiction() {
    let round = answered(Origin::Player, &[("1234", "0A0B"), ("1567", "4A0B")]);
    assert_eq!(round.phase(), Phase::Contradiction);
}

#[test]
fn the_computer_resigns_only_once_the_last_answer_is_checked() {
    let mut round = answered(Origin::Player, &[("5678", "0A0B"); 6]);
    assert_eq!(round.phase(), Phase::Thinking);
    round.propose(Some(code("1234")));
    assert_eq!((round.phase(), round.revealed()), (Phase::Lost, None));
    round.take_back();
    assert_eq!(round.phase(), Phase::Answering(code("5678")));
}

#[test]
fn a_real_board_has_no_limit_and_takes_back_step_by_step() {
    let mut round = answered(Origin::RealBoard, &[("5678", "0A0B"); 7]);
    round.take_back();
    assert_eq!(round.phase(), Phase::Answering(code("5678")));
    round.take_back();
    assert_eq!((round.phase(), round.clues().len()), (Phase::Guessing, 6));
}

#[test]
fn an_objection_names_the_answer_that_rules_a_code_out() {
    let mut round = played(RULES, "1234", &["5678", "1567"]);
    let text =
        "9023 cannot be the secret. If it were, guess 2, 1567, would have got “0A0B”, not “1A0B”.";
    assert_eq!(round.objection(code("9023")), Some((1, text.into())));
    assert_eq!(round.objection(code("1023")), None);

    round = played(RULES, "1234", &["1567"]);
    assert_eq!(round.objection(code("0523")), None);
    round.show_meanings();
    assert!(
        round
            .objection(code("0523"))
            .unwrap()
            .1
            .ends_with("“'5' is correct”, not “'1' is correct”.")
    );
}

#[test]
fn a_date_gives_the_same_secret_for_ever() {
    let secret = |rules, date| {
        Round::daily(rules, date)
            .known_secret()
            .unwrap()
            .to_string()
    };
    let days = [2026_1225, 2026_1226]
        .map(|date| [RULES, mastermind::RULES].map(|rules| secret(rules, date)));
    assert_eq!(days, [["7421", "4633"], ["3467", "4153"]]);
}

#[test]
fn a_result_shows_no_digit_and_no_place() {
    let result = played(mastermind::RULES, "1234", &["5243", "1234"]).result();
    assert_eq!(
        result,
        "Parlour Mastermind · 4 pegs, 6 colours, Marks feedback\n2/12\n🟩🟡🟡➖\n🟩🟩🟩🟩"
    );
}

#[test]
fn an_unfinished_transcript_keeps_the_secret() {
    let text = played(RULES, "1234", &["1567"]).transcript(false);
    assert_eq!(
        text,
        "Parlour Bulls and Cows · without meanings\n\n1. 1567  1A0B\n\nNot finished.\n"
    );
}

#[test]
fn stored_rounds_read_back() {
    let round = Round::from_record(DAILY).unwrap();
    assert_eq!(
        (round.origin(), round.left()),
        (Origin::Daily(2026_0301), 4)
    );
    assert_eq!(round.note(Symbol::from_index(1)), Note::Pinned);
    assert_eq!(round.to_record(), DAILY);

    let round = Round::from_record(WITHHELD).unwrap();
    assert_eq!(round.phase(), Phase::Answering(code("1155")));
    assert_eq!(round.to_record(), WITHHELD);
}

#[test]
fn a_stored_round_that_could_not_have_been_played_is_refused() {
    let damage = [
        ("1567 1A0B", "1567 2A0B"),
        ("1567 1A0B", "156 1A0B"),
        ("1567 1A0B", "1234 4A0B"),
        ("secret: 1234", "secret: withheld"),
        ("meanings: 1", "meanings: 3"),
        ("pinned: 1", "pinned: x"),
    ];
    for (good, bad) in damage {
        assert!(
            Round::from_record(&DAILY.replace(good, bad)).is_err(),
            "{bad}"
        );
    }
}
