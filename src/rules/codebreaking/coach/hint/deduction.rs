//! Choosing what to tell the player.

use serde::{Deserialize, Serialize};

use super::fact::Guess;
use super::notes::{Notes, Step};
use super::{inference, supposition};
use crate::rules::codebreaking::strategy::{Position, narrow, possible_secrets};
use crate::rules::codebreaking::{Code, Sentence, Space};
use crate::words::{Message, and, msg, sentences};

/// Something that the clues prove.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deduction {
    /// What follows, and why.
    pub text: Sentence,
    /// The clues that prove it, by their index, in ascending order.
    pub proof: Vec<usize>,
}

/// What the latest answer has added; `None` if there are no clues, or they contradict each other.
pub fn deduce(position: &Position) -> Option<Deduction> {
    let (space, guesses) = (position.space, Guess::all(&position.clues));
    let &last = guesses.last()?;
    let before = possible_secrets(space, &position.clues[..last.index]);
    let after = narrow(&before, last.clue);
    after.first()?;
    let mut notes = Notes::new(space);
    let with_odds = |message| Message::from(sentences([message, odds(space, &after)]));
    let (text, proof) = if after.len() == before.len() {
        let certain = msg!(deduce_nothing_new, guess = last);
        (with_odds(certain), vec![last.index])
    } else if let Some(step) = choose(&mut notes, &guesses) {
        (notes.explain(&step), step.proof.into_iter().collect())
    } else {
        (with_odds(meaning(space, last)), vec![last.index])
    };
    let text = text.into();
    Some(Deduction { text, proof })
}

/// The most helpful step that the last clue made possible: one that tells much, and takes some
/// thought.
pub(super) fn choose(notes: &mut Notes, guesses: &[Guess]) -> Option<Step> {
    let (&last, earlier) = guesses.split_last()?;
    // What follows from no guess at all, or from the earlier ones, is no news.
    reason(notes, &[]);
    read(notes, earlier);
    reason(notes, earlier);
    let plain = read(notes, &[last]);
    let (telling, slight): (Vec<_>, Vec<_>) = (reason(notes, guesses).into_iter())
        .partition(|step| step.conclusions.iter().any(|fact| fact.is_telling()));
    let supposed = std::iter::once_with(|| supposition::suppose(notes, earlier, last)).flatten();
    let steps = telling.into_iter().chain(supposed);
    steps.chain(plain).chain(slight).next()
}

/// Notes what the guesses' marks say outright.
pub(super) fn read(notes: &mut Notes, guesses: &[Guess]) -> Vec<Step> {
    let steps = guesses
        .iter()
        .flat_map(|&guess| inference::read_marks(guess));
    steps.filter_map(|step| notes.note(step)).collect()
}

/// Takes the simplest step that tells anything new, until none does.
pub(super) fn reason(notes: &mut Notes, guesses: &[Guess]) -> Vec<Step> {
    let next = || {
        inference::steps(notes, guesses)
            .into_iter()
            .find_map(|step| notes.note(step))
    };
    std::iter::from_fn(next).collect()
}

/// What the last answer means, when it settles nothing about any one symbol.
fn meaning(space: Space, guess: Guess) -> Message {
    let (tried, found, bulls) = (guess.code().symbols(), guess.matches(), guess.bulls());
    if space.repeats() {
        return msg!(deduce_shares, guess, found, bulls);
    }
    let untried = space.symbols() - tried;
    let [tried, rest] = [tried, untried].map(and);
    match space.length() - found {
        0 => msg!(deduce_has_all, guess, tried, bulls),
        missing => {
            let is_all = missing == untried.len();
            msg!(deduce_has_some, guess, found, tried, missing, rest, is_all)
        }
    }
}

/// How many secrets are left, and the likeliest symbol for a place that is still open.
fn odds(space: Space, secrets: &[Code]) -> Message {
    let pairs = (0..space.length()).flat_map(|place| space.keys().map(move |it| (place, it)));
    let counted = pairs.map(|(place, symbol)| {
        let having = secrets.iter().filter(|secret| secret.at(place) == symbol);
        (having.count(), place + 1, symbol)
    });
    let open = counted.filter(|&(count, ..)| 0 < count && count < secrets.len());
    match open.min_by_key(|&(count, ..)| std::cmp::Reverse(count)) {
        Some((count, place, symbol)) => {
            msg!(deduce_odds, secrets = secrets.len(), count, symbol, place)
        }
        None => msg!(deduce_one_left),
    }
}
