//! Every answer that a search can need, scored once.

use super::probe::{Packed, Probe, REPLIES};
use super::symmetry::Symmetry;
use crate::rules::codebreaking::{Code, Feedback, score};

/// The number of a secret in a [`Table`].
pub type Secret = u16;
/// The number of a guess in a [`Table`].
pub type Guess = usize;

/// The reply that ends the round. The others are numbered from 1, for each guess anew.
pub const WIN: u8 = 0;

pub struct Table {
    feedback: Feedback,
    secrets: Vec<Code>,
    /// In ascending order. The secrets are among them.
    guesses: Vec<Code>,
    /// Each secret's number as a guess.
    as_guesses: Vec<Guess>,
    /// A row for each secret, with a reply to each guess.
    replies: Vec<u8>,
    /// The most replies that a guess can get, besides the win.
    fan: usize,
}

impl Table {
    /// `None` if a guess has more replies than a byte can number.
    pub fn new(feedback: Feedback, secrets: &[Code], guesses: Vec<Code>) -> Option<Self> {
        let packed: Vec<_> = secrets.iter().copied().map(Packed::of).collect();
        let mut replies = vec![WIN; secrets.len() * guesses.len()];
        let mut numbers = vec![(None, WIN); REPLIES];
        let mut fan = 0;
        for (column, &guess) in guesses.iter().enumerate() {
            let probe = Probe::new(feedback, guess);
            numbers[probe.reply(Packed::of(guess))] = (Some(guess), WIN);
            let mut last = WIN;
            for (row, &secret) in packed.iter().enumerate() {
                let (owner, number) = &mut numbers[probe.reply(secret)];
                if owner.replace(guess) != Some(guess) {
                    last = last.checked_add(1)?;
                    *number = last;
                }
                replies[row * guesses.len() + column] = *number;
            }
            fan = fan.max(last.into());
        }
        let as_guesses = secrets.iter().map(|it| guesses.binary_search(it).ok());
        Some(Self {
            feedback,
            secrets: secrets.to_vec(),
            as_guesses: as_guesses.collect::<Option<_>>()?,
            guesses,
            replies,
            fan,
        })
    }

    pub fn fan(&self) -> usize {
        self.fan
    }

    pub fn number_secrets(&self, codes: &[Code]) -> Vec<Secret> {
        let numbers = codes.iter().flat_map(|it| self.secrets.binary_search(it));
        numbers.map(|number| number as Secret).collect()
    }

    pub fn number_guess(&self, code: Code) -> Option<Guess> {
        self.guesses.binary_search(&code).ok()
    }

    pub fn code(&self, guess: Guess) -> Code {
        self.guesses[guess]
    }

    pub fn as_guess(&self, secret: Secret) -> Guess {
        self.as_guesses[usize::from(secret)]
    }

    /// This secret's reply to each guess.
    pub fn row(&self, secret: Secret) -> &[u8] {
        &self.replies[usize::from(secret) * self.guesses.len()..][..self.guesses.len()]
    }

    /// Whether the guess gets a different reply from each secret.
    pub fn separates(&self, guess: Guess, set: &[Secret]) -> bool {
        let mut seen = [false; 256];
        let mut replies = set.iter().map(|&secret| self.row(secret)[guess]);
        replies.all(|reply| !std::mem::replace(&mut seen[usize::from(reply)], true))
    }

    /// The sets that the guess can leave, largest first. A win leaves none.
    pub fn split(&self, guess: Guess, set: &[Secret]) -> Vec<Vec<Secret>> {
        let mut parts = vec![Vec::new(); self.fan + 1];
        for &secret in set {
            parts[usize::from(self.row(secret)[guess])].push(secret);
        }
        parts[usize::from(WIN)].clear();
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        parts
    }

    /// The symmetry of one of the parts of a split.
    pub fn narrow(&self, symmetry: &Symmetry, guess: Guess, part: &[Secret]) -> Symmetry {
        let code = |secret: Secret| self.secrets[usize::from(secret)];
        let present = part.iter().flat_map(|&it| code(it).iter()).collect();
        let (guess, witness) = (self.code(guess), code(part[0]));
        let answer = |secret| score(self.feedback, secret, guess);
        symmetry.after(guess, present, |it| {
            answer(it.apply(witness)) == answer(witness)
        })
    }
}
