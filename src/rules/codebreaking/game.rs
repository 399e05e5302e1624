//! Which game is played, and under what rules.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Code, Feedback, Space};
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::{bulls_and_cows, mastermind};

const GAMES: [&str; 2] = ["bulls-and-cows", "mastermind"];
const FEEDBACKS: [&str; 2] = ["marks", "counts"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    BullsAndCows,
    Mastermind,
}

impl Game {
    pub const fn name(self) -> &'static str {
        match self {
            Self::BullsAndCows => "Bulls and Cows",
            Self::Mastermind => "Mastermind",
        }
    }

    pub const fn standard_rules(self) -> Rules {
        match self {
            Self::BullsAndCows => bulls_and_cows::RULES,
            Self::Mastermind => mastermind::RULES,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub game: Game,
    pub space: Space,
    pub feedback: Feedback,
    /// How many guesses a round has.
    pub allowed: usize,
}

impl Rules {
    pub const ALLOWANCES: RangeInclusive<usize> = 1..=20;

    /// `None` unless the game can be played so. Only Mastermind can be varied.
    pub fn new(game: Game, space: Space, feedback: Feedback, allowed: usize) -> Option<Self> {
        let rules = Self {
            game,
            space,
            feedback,
            allowed,
        };
        let playable = match game {
            Game::BullsAndCows => rules == bulls_and_cows::RULES,
            Game::Mastermind => Self::ALLOWANCES.contains(&allowed),
        };
        playable.then_some(rules)
    }

    /// Reads a typed guess, or refuses it in this game's words.
    pub fn read_guess(self, text: &str) -> Result<Code, String> {
        let opening = match self.game {
            Game::BullsAndCows => bulls_and_cows::WRONG_INPUT,
            Game::Mastermind => "That guess cannot be played",
        };
        self.space
            .read(text)
            .map_err(|cause| format!("{opening}: {cause}."))
    }

    /// Reads a typed secret. The refusal names no digit, as the breaker may be watching.
    pub fn read_secret(self, text: &str) -> Result<Code, String> {
        let opening = match self.game {
            Game::BullsAndCows => bulls_and_cows::WRONG_INPUT,
            Game::Mastermind => "That secret cannot be used",
        };
        self.space
            .read(text)
            .map_err(|_| format!("{opening}: it must be {}.", self.space))
    }
}

/// `4 pegs, 6 colours, Marks`. In Bulls and Cows, marks stand for meanings.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let feedback = match (self.game, self.feedback) {
            (Game::BullsAndCows, Feedback::Marks) => return f.write_str("with meanings"),
            (Game::BullsAndCows, Feedback::Counts) => return f.write_str("without meanings"),
            (Game::Mastermind, Feedback::Marks) => "Marks",
            (Game::Mastermind, Feedback::Counts) => "Pegs",
        };
        let (pegs, colours) = (self.space.length(), self.space.symbols().len());
        let repeats = if self.space.repeats() {
            ""
        } else {
            ", no repeats"
        };
        write!(
            f,
            "{pegs} pegs, {colours} colours{repeats}, {feedback} feedback"
        )
    }
}

impl Recorded for Rules {
    fn write(&self, out: &mut Writer) {
        out.put("game", &GAMES[self.game as usize]);
        out.put("length", &self.space.length());
        out.put("symbols", &self.space.symbols().len());
        out.put("repeats", &self.space.repeats());
        out.put("feedback", &FEEDBACKS[self.feedback as usize]);
        out.put("allowed", &self.allowed);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let game = [Game::BullsAndCows, Game::Mastermind][record.choice("game", &GAMES)?];
        let space = Space::new(
            record.get("length")?,
            record.get("symbols")?,
            record.get("repeats")?,
        );
        let space = space.ok_or(RecordError::Invalid("symbols"))?;
        let feedback =
            [Feedback::Marks, Feedback::Counts][record.choice("feedback", &FEEDBACKS)?];
        Self::new(game, space, feedback, record.get("allowed")?).ok_or(RecordError::Invalid("game"))
    }
}

/// What a player has chosen for the rounds to come. A daily round or a challenge brings rules of
/// its own, and leaves these alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub rules: Rules,
    pub meanings: bool,
    pub coached: bool,
}

impl Preferences {
    pub const fn new(game: Game) -> Self {
        Self {
            rules: game.standard_rules(),
            meanings: true,
            coached: false,
        }
    }
}

impl Recorded for Preferences {
    fn write(&self, out: &mut Writer) {
        self.rules.write(out);
        out.put("meanings", &self.meanings);
        out.put("coach", &self.coached);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            rules: Rules::read(record)?,
            meanings: record.get("meanings")?,
            coached: record.get("coach")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../../tests/fixtures/formats/guessing-settings-v1.txt");

    #[test]
    fn stored_preferences_read_back() {
        let preferences = Preferences::from_record(STORED).unwrap();
        assert_eq!(
            preferences.rules.to_string(),
            "5 pegs, 8 colours, no repeats, Pegs feedback"
        );
        assert_eq!(preferences.to_record(), STORED);
    }

    #[test]
    fn stored_rules_that_cannot_be_played_are_refused() {
        for (good, bad) in [
            ("symbols: 8", "symbols: 4"),
            ("allowed: 10", "allowed: 0"),
            ("mastermind", "bulls-and-cows"),
        ] {
            assert!(
                Preferences::from_record(&STORED.replace(good, bad)).is_err(),
                "{bad}"
            );
        }
    }

    #[test]
    fn a_refused_secret_is_not_repeated() {
        let refusal = mastermind::RULES.read_secret("5572").unwrap_err();
        assert_eq!(
            refusal,
            "That secret cannot be used: it must be 4 digits from 1 to 6."
        );
    }
}
