//! A deduction in words.

mod fact;
mod notes;
mod rules;
mod supposition;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::words::{list, plural};
use crate::rules::codebreaking::strategy::possible_secrets;
use crate::rules::codebreaking::{Clue, Code, Space};
use notes::{Notes, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    /// What follows, and why.
    pub text: String,
    /// The clues that prove it, by their index, in ascending order.
    pub proof: Vec<usize>,
}

/// Something that the clues prove; `None` if there are none, or they contradict each other.
pub fn deduce(space: Space, clues: &[Clue]) -> Option<Deduction> {
    possible_secrets(space, clues).first()?;
    let guesses = Guess::all(clues);
    let &last = guesses.last()?;
    let mut notes = Notes::new(space);
    Some(match choose(&mut notes, &guesses) {
        Some(step) => Deduction {
            text: notes.explain(&step),
            proof: step.proof.into_iter().collect(),
        },
        None => Deduction {
            text: nothing_settled(space, last),
            proof: vec![last.index],
        },
    })
}

/// The most helpful step: one that the last clue made possible, tells much, and takes some thought.
fn choose(notes: &mut Notes, guesses: &[Guess]) -> Option<Step> {
    let (&last, earlier) = guesses.split_last()?;
    // What follows from no guess at all is no hint.
    reason(notes, &[]);
    let mut stale = read(notes, earlier);
    stale.extend(reason(notes, earlier));
    let plain = read(notes, &[last]);
    let (telling, slight): (Vec<_>, Vec<_>) = (reason(notes, guesses).into_iter())
        .partition(|step| step.conclusions.iter().any(|fact| fact.is_telling()));
    let supposed = std::iter::once_with(|| supposition::suppose(notes, earlier, last)).flatten();
    let mut steps = telling
        .into_iter()
        .chain(supposed)
        .chain(plain)
        .chain(slight);
    steps.next().or_else(|| stale.pop())
}

/// Notes what the guesses' marks say outright.
fn read(notes: &mut Notes, guesses: &[Guess]) -> Vec<Step> {
    let steps = guesses.iter().flat_map(|&guess| rules::read_marks(guess));
    steps.filter_map(|step| notes.note(step)).collect()
}

/// Takes the simplest step that tells anything new, until none does.
fn reason(notes: &mut Notes, guesses: &[Guess]) -> Vec<Step> {
    let next = || {
        rules::steps(notes, guesses)
            .into_iter()
            .find_map(|step| notes.note(step))
    };
    std::iter::from_fn(next).collect()
}

/// What the last answer means, when it settles nothing about any one symbol.
fn nothing_settled(space: Space, last: Guess) -> String {
    let (tried, found) = (last.code().symbols(), last.matches());
    let meaning = if space.repeats() {
        let (pegs, bulls) = (plural(found, "peg", "pegs"), last.bulls());
        format!("it shares exactly {pegs} with the secret, {bulls} in the right place")
    } else {
        let (missing, rest) = (space.length() - found, space.symbols() - tried);
        let [tried, rest] = [tried, rest].map(|symbols| list(symbols, "and"));
        match missing {
            0 => format!(
                "the secret is {tried}, with exactly {} where it had them",
                last.bulls()
            ),
            _ => format!("the secret has exactly {found} of {tried}, and so {missing} of {rest}"),
        }
    };
    format!("There is no simple deduction yet. All the same, {last} shows that {meaning}.")
}

/// A clue with its place in the round.
#[derive(Clone, Copy)]
struct Guess {
    index: usize,
    clue: Clue,
}

impl Guess {
    fn all(clues: &[Clue]) -> Vec<Self> {
        let numbered = clues.iter().enumerate();
        numbered
            .map(|(index, &clue)| Self { index, clue })
            .collect()
    }

    fn code(self) -> Code {
        self.clue.guess
    }

    fn bulls(self) -> usize {
        self.clue.answer.counts().bulls.into()
    }

    fn matches(self) -> usize {
        self.bulls() + usize::from(self.clue.answer.counts().cows)
    }

    fn matches_in_words(self) -> String {
        plural(self.matches(), "match", "matches")
    }
}

/// `guess 2 (1234, 1A2B)`.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Clue { guess, answer, .. } = self.clue;
        write!(f, "guess {} ({guess}, {answer})", self.index + 1)
    }
}
