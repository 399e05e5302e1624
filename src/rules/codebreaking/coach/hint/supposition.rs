//! Reasoning by contradiction, for what no simple rule reaches: "if it were otherwise, the last
//! guess would have had another answer".

use std::collections::BTreeSet;

use super::fact::{Claim, Fact};
use super::guess::Guess;
use super::notes::{Notes, Step};
use crate::rules::codebreaking::coach::words::{list, plural};
use crate::rules::codebreaking::sentence::shown;
use crate::rules::codebreaking::strategy::{narrow, possible_secrets};
use crate::rules::codebreaking::{Code, Space, score};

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
    let (claim, symbol) = (fact.0, shown(fact.1));
    let otherwise = match claim {
        Claim::At(place) => format!("without {symbol} in place {}", place + 1),
        Claim::AtLeast(_) => format!("without {symbol}"),
        _ => format!("with {symbol}"),
    };
    let fits = match helpers {
        [] => String::new(),
        _ => format!(" that fits {}", list(helpers, "and")),
    };
    let instead = outcome(&rivals, last)?;
    let reason = format!("any code {otherwise}{fits} would have given {last} {instead}");
    let clues: Vec<_> = helpers.iter().chain([&last]).map(|it| it.index).collect();
    Some(Step::new([fact], reason, &clues))
}

/// How the answers of these codes differ from the real one, if that can be said briefly.
fn outcome(rivals: &[Code], last: Guess) -> Option<String> {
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
    let in_words = |count| plural(count, "match", "matches");
    Some(
        match (
            *matches.first()?,
            *matches.last()?,
            *bulls.first()?,
            *bulls.last()?,
        ) {
            (_, 0, ..) if last.matches() > 0 => "no match".into(),
            (least, ..) if least > last.matches() => format!("at least {}", in_words(least)),
            (_, most, ..) if most < last.matches() => format!("at most {}", in_words(most)),
            (.., 0) if last.bulls() > 0 => "nothing in the right place".into(),
            (.., least, _) if least > last.bulls() => {
                format!("at least {least} in the right place")
            }
            (.., most) if most < last.bulls() => format!("at most {most} in the right place"),
            _ if answers.len() > MOST_ANSWERS || answers.contains(&last.clue.answer) => {
                return None;
            }
            _ => format!("{} instead", list(answers, "or")),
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
