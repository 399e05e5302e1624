//! Reasoning by contradiction, for what no simple rule reaches: "if it were otherwise, the last
//! guess would have had another answer".

use std::collections::BTreeSet;

use super::fact::{Claim, Fact, Guess};
use super::notes::{Notes, Step};
use crate::rules::codebreaking::strategy::{narrow, possible_secrets};
use crate::rules::codebreaking::{Code, Space, score};
use crate::words::{Message, and, msg, or};

/// How many of the earlier guesses are looked at, and how many arguments are tried.
const RECENT: usize = 8;
const ATTEMPTS: usize = 3;
/// More answers than this are no explanation.
const MOST_ANSWERS: usize = 4;

/// Something new that the `last` guess proves with at most two of the `earlier` ones.
pub fn suppose(notes: &Notes, earlier: &[Guess], last: Guess) -> Option<Step> {
    let space = notes.space;
    let before = fitting(space, earlier);
    let after = narrow(&before, last.clue);
    let news: Vec<_> = simple_facts(space)
        .filter(|&fact| !notes.knows(fact) && always(fact, &after) && !always(fact, &before))
        .collect();
    news.first()?;

    let recent = &earlier[earlier.len().saturating_sub(RECENT)..];
    let mut helpers = vec![Vec::new()];
    helpers.extend(recent.iter().map(|&one| vec![one]));
    for (end, &other) in recent.iter().enumerate() {
        helpers.extend(recent[..end].iter().map(|&one| vec![one, other]));
    }
    let fit_last = fitting(space, &[last]);
    let proofs = helpers.iter().filter_map(|helpers| {
        let secrets = (helpers.iter()).fold(fit_last.clone(), |it, by| narrow(&it, by.clue));
        Some((*news.iter().find(|&&fact| always(fact, &secrets))?, helpers))
    });
    proofs
        .take(ATTEMPTS)
        .find_map(|(fact, helpers)| argue(space, fact, helpers, last))
}

fn argue(space: Space, fact: Fact, helpers: &[Guess], last: Guess) -> Option<Step> {
    let mut rivals = fitting(space, helpers);
    rivals.retain(|&code| !fact.holds(code));
    let Fact(claim, symbol) = fact;
    let code = match claim {
        Claim::At(place) => msg!(supposed_without_in_place, symbol, place = place + 1),
        Claim::AtLeast(_) => msg!(supposed_without, symbol),
        _ => msg!(supposed_with, symbol),
    };
    let (instead, earlier) = (outcome(&rivals, last)?, and(helpers.iter().copied()));
    let reason = msg!(because_otherwise, code, earlier, last, instead);
    let clues: Vec<_> = helpers.iter().chain([&last]).map(|it| it.index).collect();
    Some(Step::new([fact], reason, &clues))
}

/// How the answers of these codes differ from the real one, if that can be said briefly.
fn outcome(rivals: &[Code], last: Guess) -> Option<Message> {
    let feedback = last.clue.answer.feedback();
    let (mut matches, mut bulls) = (BTreeSet::new(), BTreeSet::new());
    let mut answers = Vec::new();
    for &rival in rivals {
        let answer = score(feedback, rival, last.code());
        matches.insert(usize::from(answer.counts().bulls + answer.counts().cows));
        bulls.insert(usize::from(answer.counts().bulls));
        if answers.len() <= MOST_ANSWERS && !answers.contains(&answer) {
            answers.push(answer);
        }
    }
    Some(
        match (
            *matches.first()?,
            *matches.last()?,
            *bulls.first()?,
            *bulls.last()?,
        ) {
            (_, 0, ..) if last.matches() > 0 => msg!(instead_no_match),
            (least, ..) if least > last.matches() => msg!(instead_more_matches, least),
            (_, most, ..) if most < last.matches() => msg!(instead_fewer_matches, most),
            (.., 0) if last.bulls() > 0 => msg!(instead_no_bull),
            (.., least, _) if least > last.bulls() => {
                msg!(instead_more_bulls, least)
            }
            (.., most) if most < last.bulls() => msg!(instead_fewer_bulls, most),
            _ if answers.len() > MOST_ANSWERS || answers.contains(&last.clue.answer) => {
                return None;
            }
            _ => msg!(instead_answers, answers = or(answers)),
        },
    )
}

fn simple_facts(space: Space) -> impl Iterator<Item = Fact> {
    let claims = [Claim::AtMost(0), Claim::AtLeast(1)].into_iter();
    (claims.chain((0..space.length()).map(Claim::At)))
        .flat_map(move |claim| space.symbols().iter().map(move |it| Fact(claim, it)))
}

fn always(fact: Fact, secrets: &[Code]) -> bool {
    secrets.iter().all(|&secret| fact.holds(secret))
}

fn fitting(space: Space, guesses: &[Guess]) -> Vec<Code> {
    let clues: Vec<_> = guesses.iter().map(|guess| guess.clue).collect();
    possible_secrets(space, &clues)
}
