//! Links that carry a secret without showing it. They hide it from a glance, not from a program.

use super::{Code, Feedback, Game, Origin, Round, Rules, Space};

const VERSION: &str = "v1/";
const LETTERS: usize = 16;
/// Odd, so that multiplying by it can be undone.
const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
const INVERSE: u64 = 0xf1de_83e1_9937_733d;

/// The bits of each field, lowest first: the game, the length, the number of symbols, repeats,
/// marks, the guesses allowed, the secret read as a decimal number, and salt. The 20 bits that are
/// left stay zero, which shows up damage.
const WIDTHS: [u32; 8] = [1, 3, 4, 1, 1, 5, 20, 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This challenge link is damaged or cut short. Ask for it again.")]
    Damaged,
    #[error("This link is not a challenge that this version of Parlour can open.")]
    Unknown,
}

/// The part of a link after the game. With salt, one secret has many links.
pub fn write(rules: Rules, secret: Code, salt: u32) -> String {
    let fields = [
        usize::from(rules.game == Game::Mastermind),
        rules.space.length(),
        rules.space.symbols().len(),
        usize::from(rules.space.repeats()),
        usize::from(rules.feedback == Feedback::Marks),
        rules.allowed,
        secret
            .iter()
            .fold(0, |number, symbol| number * 10 + symbol.index()),
        salt as usize,
    ];
    let pack = |word, (field, width): (usize, u32)| word << width | (field as u64 % (1 << width));
    let word = scramble(fields.into_iter().zip(WIDTHS).rfold(0, pack), FACTOR);
    let letter = |place| char::from(b'a' + (word >> (4 * place) & 0xf) as u8);
    VERSION
        .chars()
        .chain((0..LETTERS).rev().map(letter))
        .collect()
}

pub fn read(game: Game, payload: &str) -> Result<Round, LinkError> {
    let letters = payload.strip_prefix(VERSION).ok_or(LinkError::Unknown)?;
    unpack(letters)
        .filter(|round| round.rules().game == game)
        .ok_or(LinkError::Damaged)
}

fn unpack(letters: &str) -> Option<Round> {
    let add = |word: u64, letter| {
        matches!(letter, b'a'..=b'p').then(|| word << 4 | u64::from(letter - b'a'))
    };
    let mut word = scramble(letters.bytes().try_fold(0, add)?, INVERSE);
    let [
        game,
        length,
        symbols,
        repeats,
        marks,
        allowed,
        secret,
        _salt,
    ] = WIDTHS.map(|width| {
        let field = word % (1 << width);
        word >>= width;
        field as usize
    });
    (word == 0 && letters.len() == LETTERS).then_some(())?;
    let space = Space::new(length, symbols, repeats == 1)?;
    let game = [Game::BullsAndCows, Game::Mastermind][game];
    let rules = Rules::new(
        game,
        space,
        [Feedback::Counts, Feedback::Marks][marks],
        allowed,
    )?;
    let secret = space.read(&format!("{secret:0length$}")).ok()?;
    Some(Round::against(rules, Origin::Challenge, secret))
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
    use crate::rules::{bulls_and_cows, mastermind};

    const LINK: &str =
        include_str!("../../../tests/fixtures/formats/challenge-link-v1.txt").trim_ascii();

    #[test]
    fn a_published_link_opens_for_ever() {
        assert_eq!(write(mastermind::RULES, code("1123"), 5), LINK);
        let round = Round::against(mastermind::RULES, Origin::Challenge, code("1123"));
        assert_eq!(read(Game::Mastermind, LINK), Ok(round));
    }

    #[test]
    fn a_link_carries_its_rules_and_its_secret() {
        let largest = Rules::new(
            Game::Mastermind,
            Space::new(6, 10, true).unwrap(),
            Feedback::Counts,
            20,
        );
        for rules in [bulls_and_cows::RULES, largest.unwrap()] {
            for (salt, secret) in (0..).zip(rules.space.codes().step_by(37)) {
                let round = Round::against(rules, Origin::Challenge, secret);
                assert_eq!(read(rules.game, &write(rules, secret, salt)), Ok(round));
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
                    read(Game::Mastermind, &link),
                    Err(LinkError::Damaged),
                    "{link}"
                );
            }
        }
    }

    #[test]
    fn a_link_of_another_game_or_version_is_refused() {
        assert_eq!(read(Game::BullsAndCows, LINK), Err(LinkError::Damaged));
        assert_eq!(
            read(Game::Mastermind, &LINK.replace("v1", "v2")),
            Err(LinkError::Unknown)
        );
    }
}
