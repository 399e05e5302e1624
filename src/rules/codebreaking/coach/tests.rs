//! Every form of the coach's sentences. `--nocapture` prints one of each, for reading.

use std::collections::BTreeMap;
use std::convert::identity;

use super::{advise, deduce, review_in, survey_in};
use crate::rules::codebreaking::strategy::Position;
use crate::rules::codebreaking::strategy::testing::{position, random_rounds};
use crate::rules::codebreaking::testing::assert_well_formed;
use crate::rules::codebreaking::{Feedback, Space};
use crate::words::Message;

const CATALOGUE: &str = include_str!("../../../../locales/en/guessing-coach.ftl");

/// Checks each message, and that between them they use every id that begins with one of `topics`.
fn proofread(messages: &[Message], topics: &[&str]) {
    let mut forms = BTreeMap::new();
    for text in messages.iter().map(Message::to_string) {
        assert_well_formed(&text);
        for sentence in text.split_inclusive(". ").map(str::trim) {
            let words = sentence
                .split(' ')
                .filter(|word| word.contains(char::is_lowercase));
            forms
                .entry(words.collect::<String>())
                .or_insert(sentence.to_owned());
        }
    }
    forms.values().for_each(|sentence| println!("{sentence}"));

    let data = format!("{messages:?}");
    let ids = CATALOGUE
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0));
    let mut unsaid: Vec<_> = ids
        .filter(|id| topics.iter().any(|it| id.starts_with(it)))
        .collect();
    unsaid.retain(|id| !data.contains(&format!("\"{id}\"")));
    assert_eq!(unsaid, [""; 0]);
}

fn each_turn(round: Position) -> impl Iterator<Item = Position> {
    (0..=round.clues.len()).map(move |turns| Position {
        clues: round.clues[..turns].to_vec(),
        ..round
    })
}

#[test]
fn every_form_of_a_hint_is_well_formed() {
    let rare = [
        (Space::BULLS_AND_COWS, "0123 0A4B"),
        (Space::BULLS_AND_COWS, "0123 0A1B, 4567 0A1B"),
        (Space::MASTERMIND, "1123 1A1B, 1123 1A1B"),
        (Space::MASTERMIND, "1123 +..., 1144 2A1B"),
    ];
    let rare = rare.map(|(space, history)| position(space, Feedback::Counts, 12, history));
    let positions = random_rounds(11, 400).chain(rare).flat_map(each_turn);
    let hints: Vec<_> = positions
        .filter_map(|it| Some(deduce(&it)?.text.into()))
        .collect();
    proofread(
        &hints,
        &["known_", "deduce_", "because_", "supposed_", "instead_"],
    );
}

#[test]
fn every_form_of_advice_and_review_is_well_formed() {
    let mut said = Vec::new();
    let rare = ["1111 4A0B", "1234 0A0B"];
    let rare = rare.map(|history| position(Space::MASTERMIND, Feedback::Counts, 12, history));
    let short = |(round, allowed): (Position, usize)| Position { allowed, ..round };
    let random = random_rounds(12, 40).zip([2, 3, 4, 12].into_iter().cycle());
    for round in random.map(short).chain(rare) {
        let review = review_in(&round, |_| {}, identity).unwrap();
        let verdicts = review
            .guesses
            .into_iter()
            .flat_map(|it| [it.verdict, it.detail]);
        said.extend(verdicts.map(Message::from).chain([review.summary]));
        for position in each_turn(round) {
            said.push(survey_in(&position, identity).text);
            said.push(advise(&position).unwrap().text.into());
        }
    }
    proofread(&said, &["skill_"]);
}
