//! Telling quickly which secrets give a guess the same answer.

use crate::rules::codebreaking::{Code, Feedback};

/// Every reply is a number below this.
pub const REPLIES: usize = 1 << (2 * Code::MAX_LENGTH);

/// A code as two sets of bits, whose overlaps with another code's are its bulls and its matches.
#[derive(Clone, Copy, Default)]
pub struct Packed {
    /// A bit for "this symbol is at this place".
    places: u64,
    /// A bit for "this symbol occurs once", another for "twice", and so on.
    pegs: u64,
}

impl Packed {
    pub fn of(code: Code) -> Self {
        let mut packed = Self::default();
        for (place, symbol) in code.iter().enumerate() {
            let first = 1 << (symbol.index() * Code::MAX_LENGTH);
            packed.places |= first << place;
            // The addition carries past the symbol's earlier pegs.
            packed.pegs |= packed.pegs + first;
        }
        packed
    }
}

/// A guess that is ready to be tried on many secrets.
pub struct Probe {
    feedback: Feedback,
    guess: Packed,
    /// The bits of `guess`, one by one.
    bits: [Packed; Code::MAX_LENGTH],
}

impl Probe {
    pub fn new(feedback: Feedback, guess: Code) -> Self {
        let guess = Packed::of(guess);
        let mut rest = guess;
        let bits = std::array::from_fn(|_| Packed {
            places: take_lowest(&mut rest.places),
            pegs: take_lowest(&mut rest.pegs),
        });
        Self {
            feedback,
            guess,
            bits,
        }
    }

    /// A number that two secrets share exactly when they give the same answer.
    #[inline]
    pub fn reply(&self, secret: Packed) -> usize {
        match self.feedback {
            Feedback::Counts => {
                let bulls = (self.guess.places & secret.places).count_ones() as usize;
                let matches = (self.guess.pegs & secret.pegs).count_ones() as usize;
                bulls * (Code::MAX_LENGTH + 1) + matches
            }
            Feedback::Marks => self.bits.iter().fold(0, |reply, bit| {
                let bull = usize::from(bit.places & secret.places != 0);
                let found = usize::from(bit.pegs & secret.pegs != 0);
                reply << 2 | bull << 1 | found
            }),
        }
    }
}

fn take_lowest(bits: &mut u64) -> u64 {
    let lowest = *bits & bits.wrapping_neg();
    *bits ^= lowest;
    lowest
}

/// How many of the secrets give each answer that occurs.
pub fn part_sizes(feedback: Feedback, guess: Code, secrets: &[Code]) -> Vec<usize> {
    let probe = Probe::new(feedback, guess);
    let mut sizes = vec![0; REPLIES];
    for &secret in secrets {
        sizes[probe.reply(Packed::of(secret))] += 1;
    }
    sizes.retain(|&size| size > 0);
    sizes
}

/// The first of the secrets that, as a guess, gets a different answer from each. Nothing can do
/// better: it wins now if it can, and otherwise next time.
pub fn perfect_guess(feedback: Feedback, secrets: &[Code]) -> Option<Code> {
    // There are never more answers than this.
    if secrets.len() > 3_usize.pow(Code::MAX_LENGTH as u32) {
        return None;
    }
    let mut last_seen = vec![None; REPLIES];
    secrets.iter().copied().find(|&guess| {
        let probe = Probe::new(feedback, guess);
        let mut replies = secrets
            .iter()
            .map(|&secret| probe.reply(Packed::of(secret)));
        replies.all(|reply| last_seen[reply].replace(guess) != Some(guess))
    })
}
