//! Links that carry a secret without showing it. They hide it from a glance, not from a program.

use std::fmt::{self, Write};

use crate::rules::codebreaking::{Code, Feedback, Round, Rules, Space, Variant};
use crate::words::{Message, msg};

const VERSION: &str = "v1/";
const LETTERS: usize = 16;
/// Odd, so that multiplying by it can be undone.
const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
const INVERSE: u64 = 0xf1de_83e1_9937_733d;

/// The bits of each field, lowest first: the game, the length, the number of symbols, repeats,
/// marks, the guesses allowed, the secret read as a decimal number, and salt. The 20 bits that are
/// left stay zero, which shows up damage.
const WIDTHS: [u32; 8] = [1, 3, 4, 1, 1, 5, 20, SALT_WIDTH];
pub(super) const SALT_WIDTH: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    /// It is of a later version.
    Unknown,
}

impl LinkError {
    pub fn message(self) -> Message {
        match self {
            Self::Damaged => msg!(guessing_link_damaged),
            Self::Unknown => msg!(guessing_link_unknown),
        }
    }
}

/// A secret and its rules. `Display` writes the part of its link that follows the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub(super) round: Round,
    secret: Code,
    /// With it, one secret makes many challenges.
    pub(super) salt: u16,
}

impl Challenge {
    pub fn read(variant: Variant, payload: &str) -> Result<Self, LinkError> {
        let letters = payload.strip_prefix(VERSION).ok_or(LinkError::Unknown)?;
        unpack(letters)
            .filter(|challenge| challenge.round.rules().variant == variant)
            .ok_or(LinkError::Damaged)
    }

    pub(super) fn salted(rules: Rules, secret: Code, salt: u16) -> Option<Self> {
        let round = Round::against(rules, secret).ok()?;
        Some(Self {
            round,
            secret,
            salt,
        })
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, digits) = (self.round.rules(), self.secret.iter());
        let fields = [
            usize::from(rules.variant == Variant::Mastermind),
            rules.space.length(),
            rules.space.symbols().len(),
            usize::from(rules.space.repeats()),
            usize::from(rules.feedback == Feedback::Marks),
            rules.allowed,
            digits.fold(0, |number, symbol| number * 10 + symbol.index()),
            self.salt.into(),
        ];
        let pack = |word, (field, width): (usize, u32)| word << width | field as u64;
        let word = scramble(fields.into_iter().zip(WIDTHS).rfold(0, pack), FACTOR);
        let letter = |place| char::from(b'a' + (word >> (4 * place) & 0xf) as u8);
        f.write_str(VERSION)?;
        (0..LETTERS)
            .rev()
            .try_for_each(|place| f.write_char(letter(place)))
    }
}

fn unpack(letters: &str) -> Option<Challenge> {
    let add = |word: u64, letter| {
        matches!(letter, b'a'..=b'p').then(|| word << 4 | u64::from(letter - b'a'))
    };
    let mut word = scramble(letters.bytes().try_fold(0, add)?, INVERSE);
    let [
        variant,
        length,
        symbols,
        repeats,
        marks,
        allowed,
        secret,
        salt,
    ] = WIDTHS.map(|width| {
        let field = word % (1 << width);
        word >>= width;
        field as usize
    });
    (word == 0 && letters.len() == LETTERS).then_some(())?;
    let space = Space::new(length, symbols, repeats == 1)?;
    let variant = [Variant::BullsAndCows, Variant::Mastermind][variant];
    let feedback = [Feedback::Counts, Feedback::Marks][marks];
    let rules = Rules::new(variant, space, feedback, allowed)?;
    let secret = space.read(&format!("{secret:0length$}")).ok()?;
    Challenge::salted(rules, secret, salt as u16)
}

/// Spreads every bit over the whole word. The inverse of the factor undoes it.
fn scramble(word: u64, factor: u64) -> u64 {
    let fold = |word: u64| word ^ word >> 32;
    fold(fold(fold(word).wrapping_mul(factor)).wrapping_mul(factor))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::testing::code;

    const LINK: &str =
        include_str!("../../../../tests/fixtures/formats/challenge-link-v1.txt").trim_ascii();

    #[test]
    fn a_published_link_opens_for_ever() {
        let challenge = Challenge::salted(Rules::MASTERMIND, code("1123"), 5).unwrap();
        assert_eq!(challenge.to_string(), LINK);
        assert_eq!(Challenge::read(Variant::Mastermind, LINK), Ok(challenge));
    }

    #[test]
    fn a_link_carries_its_rules_and_its_secret() {
        let largest = Rules::new(
            Variant::Mastermind,
            Space::new(6, 10, true).unwrap(),
            Feedback::Counts,
            20,
        );
        for rules in [Rules::BULLS_AND_COWS, largest.unwrap()] {
            for (salt, secret) in (0..512).cycle().zip(rules.space.codes().step_by(37)) {
                let challenge = Challenge::salted(rules, secret, salt).unwrap();
                assert_eq!(
                    Challenge::read(rules.variant, &challenge.to_string()),
                    Ok(challenge)
                );
            }
        }
    }

    #[test]
    fn a_link_with_a_letter_changed_or_lost_is_damaged() {
        for place in VERSION.len()..LINK.len() {
            let (before, after) = (&LINK[..place], &LINK[place + 1..]);
            let changes = ('a'..='z').map(|letter| format!("{before}{letter}{after}"));
            for link in changes.chain([before.into()]).filter(|link| link != LINK) {
                assert_eq!(
                    Challenge::read(Variant::Mastermind, &link),
                    Err(LinkError::Damaged),
                    "{link}"
                );
            }
        }
    }

    #[test]
    fn a_link_of_another_game_or_version_is_refused() {
        assert_eq!(
            Challenge::read(Variant::BullsAndCows, LINK),
            Err(LinkError::Damaged)
        );
        assert_eq!(
            Challenge::read(Variant::Mastermind, &LINK.replace("v1", "v2")),
            Err(LinkError::Unknown)
        );
    }
}
