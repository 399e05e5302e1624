//! How a player has fared, under each set of rules that they have played.

use super::{Feedback, Game, Origin, Phase, Round, Rules, Space};
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::record_fields::numbers;

/// The most recently played come first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics(Vec<Tally>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rules: Rules,
    /// How many rounds were won with one guess, with two, and so on to the last allowed.
    pub wins: Vec<u32>,
    pub losses: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Round {
    /// Whether it is the player's own attempt at a secret that the page holds.
    pub fn is_rated(&self) -> bool {
        matches!(
            self.origin(),
            Origin::Drawn | Origin::Daily(_) | Origin::Challenge
        )
    }
}

impl Statistics {
    pub fn tallies(&self) -> &[Tally] {
        &self.0
    }

    /// Counts a round that has ended or been abandoned, with `meanings` as they then stood.
    pub fn record(&mut self, round: &Round, meanings: bool) {
        if !round.is_rated() {
            return;
        }
        let rules = match round.clues() {
            [] => Rules {
                feedback: round.position(meanings).feedback,
                ..round.rules()
            },
            _ => round.rules_as_played(),
        };
        let mut tally = match self.0.iter().position(|tally| tally.rules == rules) {
            Some(index) => self.0.remove(index),
            None => Tally {
                rules,
                wins: vec![0; rules.allowed],
                losses: 0,
                streak: 0,
                best_streak: 0,
            },
        };
        let won = round.phase() == Phase::Won;
        let count = if won {
            &mut tally.wins[round.clues().len() - 1]
        } else {
            &mut tally.losses
        };
        *count = count.saturating_add(1);
        tally.streak = if won {
            tally.streak.saturating_add(1)
        } else {
            0
        };
        tally.best_streak = tally.best_streak.max(tally.streak);
        self.0.insert(0, tally);
    }
}

impl Tally {
    pub fn played(&self) -> u64 {
        self.won() + u64::from(self.losses)
    }

    pub fn percent_won(&self) -> u64 {
        (100 * self.won()).checked_div(self.played()).unwrap_or(0)
    }

    /// The mean number of guesses in a win, to one decimal place.
    pub fn average(&self) -> Option<String> {
        let guesses: u64 = (1..)
            .zip(&self.wins)
            .map(|(taken, &wins)| taken * u64::from(wins))
            .sum();
        let tenths = (10 * guesses + self.won() / 2).checked_div(self.won())?;
        Some(format!("{}.{}", tenths / 10, tenths % 10))
    }

    fn won(&self) -> u64 {
        self.wins.iter().copied().map(u64::from).sum()
    }

    fn read(line: &str) -> Option<Self> {
        let numbers = numbers(line)?;
        let (
            &[
                game,
                length,
                symbols,
                repeats,
                marks,
                losses,
                streak,
                best_streak,
            ],
            wins,
        ) = numbers.split_first_chunk()?;
        let rules = Rules {
            game: *[Game::BullsAndCows, Game::Mastermind].get(game as usize)?,
            space: Space::new(length as usize, symbols as usize, repeats == 1)?,
            feedback: *[Feedback::Counts, Feedback::Marks].get(marks as usize)?,
            allowed: Some(wins.len()).filter(|allowed| Rules::ALLOWANCES.contains(allowed))?,
        };
        Some(Self {
            rules,
            wins: wins.to_vec(),
            losses,
            streak,
            best_streak,
        })
    }
}

impl Recorded for Statistics {
    fn write(&self, out: &mut Writer) {
        out.put("tallies", &self.0.len());
        for tally in &self.0 {
            let Rules {
                game,
                space,
                feedback,
                ..
            } = tally.rules;
            let head = [
                u32::from(game == Game::Mastermind),
                space.length() as u32,
                space.symbols().len() as u32,
                u32::from(space.repeats()),
                u32::from(feedback == Feedback::Marks),
                tally.losses,
                tally.streak,
                tally.best_streak,
            ];
            let numbers: Vec<_> = head.iter().chain(&tally.wins).map(u32::to_string).collect();
            out.put("tally", &numbers.join(" "));
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let count: usize = record.get("tallies")?;
        let tallies: Option<Vec<_>> = record.texts("tally").map(Tally::read).collect();
        tallies
            .filter(|tallies| tallies.len() == count)
            .map(Self)
            .ok_or(RecordError::Invalid("tally"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bulls_and_cows::RULES;
    use crate::rules::codebreaking::testing::{code, played};

    const STORED: &str = include_str!("../../../tests/fixtures/formats/guessing-statistics-v1.txt");

    #[test]
    fn wins_are_counted_by_their_guesses_and_a_loss_ends_a_streak() {
        let mut statistics = Statistics::default();
        for guesses in [
            &["1234"][..],
            &["5678", "1234"],
            &["5678"],
            &["5678", "1234"],
        ] {
            statistics.record(&played(RULES, "1234", guesses), false);
        }
        let [tally] = statistics.tallies() else {
            panic!("{statistics:?}")
        };
        assert_eq!(tally.wins, [1, 2, 0, 0, 0, 0]);
        assert_eq!(
            (
                tally.played(),
                tally.percent_won(),
                tally.streak,
                tally.best_streak
            ),
            (4, 75, 1, 2)
        );
        assert_eq!(tally.average().unwrap(), "1.7");
    }

    #[test]
    fn rounds_with_meanings_are_counted_apart() {
        let mut statistics = Statistics::default();
        let mut round = played(RULES, "1234", &["5678"]);
        statistics.record(&round, false);
        round.show_meanings();
        statistics.record(&round, false);
        let rules: Vec<_> = statistics
            .tallies()
            .iter()
            .map(|tally| tally.rules.to_string())
            .collect();
        assert_eq!(rules, ["with meanings", "without meanings"]);
    }

    #[test]
    fn a_secret_set_on_this_device_is_not_counted() {
        let mut statistics = Statistics::default();
        statistics.record(&Round::against(RULES, Origin::Friend, code("1234")), true);
        assert_eq!(statistics, Statistics::default());
    }

    #[test]
    fn stored_statistics_read_back_unless_cut_short() {
        let statistics = Statistics::from_record(STORED).unwrap();
        assert_eq!(statistics.tallies()[0].wins, [0, 1, 4, 6, 2, 0]);
        assert_eq!(statistics.to_record(), STORED);
        assert!(Statistics::from_record(&STORED[..STORED.rfind("tally").unwrap()]).is_err());
    }
}
