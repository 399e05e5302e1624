//! A good guess, where the best is out of reach: the one whose answer tells most.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::probe::{Packed, Probe, REPLIES};
use crate::rules::codebreaking::{Code, Feedback};

/// How many pairs of a guess and a secret are scored at most.
const PAIRS: usize = 12_000_000;
/// How many secrets stand for all, when there are too many pairs.
const SAMPLE: usize = 4_000;

/// Chooses among the possible `secrets` and the `others`, with `left` guesses to go.
pub fn good_guess(feedback: Feedback, secrets: &[Code], others: &[Code], left: usize) -> Code {
    let others = if left == 1 { &[] } else { others };
    let tried = sample(secrets, SAMPLE.max(PAIRS / (secrets.len() + others.len())));
    let tried: Vec<_> = tried.into_iter().map(Packed::of).collect();
    // Possible secrets come first, and so win ties.
    let room = PAIRS / tried.len().max(SETUP);
    let mut guesses = sample(secrets, (room / 2).max(room.saturating_sub(others.len())));
    guesses.extend(sample(others, room - guesses.len()));

    let doubts: Vec<_> = (0..=tried.len()).map(doubt).collect();
    let (mut sizes, mut replies) = (vec![0; REPLIES], Vec::new());
    let best = guesses.into_iter().min_by_key(|&guess| {
        let probe = Probe::new(feedback, guess);
        for &secret in &tried {
            let reply = probe.reply(secret);
            if sizes[reply] == 0 {
                replies.push(reply);
            }
            sizes[reply] += 1;
        }
        // With one more guess to follow, each answer wins exactly one secret.
        let lost = if left == 2 {
            tried.len() - replies.len()
        } else {
            0
        };
        let parts = replies.drain(..).map(|it| std::mem::take(&mut sizes[it]));
        (lost, parts.map(|size| doubts[size]).sum::<u64>())
    });
    best.unwrap_or(secrets[0])
}

/// Trying a guess at all takes about as long as this many pairs.
const SETUP: usize = 32;

/// What an answer tells, summed over the secrets, when it splits them into parts of these sizes.
/// A bit is 65,536.
pub fn information(sizes: &[usize]) -> u64 {
    doubt(sizes.iter().sum()) - sizes.iter().copied().map(doubt).sum::<u64>()
}

/// `size × log2(size)`, in whole numbers so that every target agrees.
fn doubt(size: usize) -> u64 {
    let size = size as u64;
    let Some(whole) = size.checked_ilog2() else {
        return 0;
    };
    // Squaring a number from 1 to 2 doubles its logarithm, which brings up the next bit.
    let (mut log, mut rest) = (u64::from(whole), size << (30 - whole));
    for _ in 0..16 {
        rest = (rest * rest) >> 30;
        let bit = rest >> 31;
        (log, rest) = (log << 1 | bit, rest >> bit);
    }
    size * log
}

/// At most `count` of the codes, one from each of as many equal runs, and always the same.
fn sample(codes: &[Code], count: usize) -> Vec<Code> {
    if codes.len() <= count {
        return codes.to_vec();
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let start = |run: usize| run as u64 * codes.len() as u64 / count as u64;
    (0..count)
        .map(|run| start(run) + rng.next_u64() % (start(run + 1) - start(run)))
        .map(|index| codes[index as usize])
        .collect()
}
