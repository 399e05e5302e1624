//! How a player has fared, under each set of rules that they have played. In the rules of Bulls
//! and Cows here, marks stand for meanings.
//!
//! In storage, a tally or an ending is a line of numbers, the first five for its rules.

use std::fmt;
use std::str::FromStr;

use crate::rules::codebreaking::{Feedback, Rules, Space, Variant};
use crate::rules::ledger::Ledger;
use crate::rules::record::{Record, RecordError};
use crate::words::{Message, msg};

const UNRATED: &str = "unrated";
const NONSENSE: RecordError = RecordError::Invalid("statistics");

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this many guesses.
    Won(Rules, usize),
    Lost(Rules),
    Unrated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rules: Rules,
    /// How many rounds were won with one guess, with two, and so on to the last allowed.
    pub wins: Vec<u32>,
    pub losses: u32,
    /// Wins in a row.
    pub streak: u32,
    pub best_streak: u32,
}

/// The most recently played come first.
pub fn tallies(ledger: &Ledger<Tally, Ending>) -> Vec<Tally> {
    let mut tallies = Vec::new();
    for total in ledger.totals().collect::<Vec<_>>().into_iter().rev() {
        bring_forward(&mut tallies, total.rules).add(total);
    }
    for &ending in ledger.entries() {
        match ending {
            Ending::Won(rules, taken) => bring_forward(&mut tallies, rules).win(taken),
            Ending::Lost(rules) => bring_forward(&mut tallies, rules).lose(),
            Ending::Unrated => {}
        }
    }
    tallies
}

fn bring_forward(tallies: &mut Vec<Tally>, rules: Rules) -> &mut Tally {
    let tally = match tallies.iter().position(|tally| tally.rules == rules) {
        Some(index) => tallies.remove(index),
        None => Tally {
            rules,
            wins: vec![0; rules.allowed],
            losses: 0,
            streak: 0,
            best_streak: 0,
        },
    };
    tallies.insert(0, tally);
    &mut tallies[0]
}

impl Tally {
    /// `12 guesses, 4 pegs, 6 colours, Marks feedback`.
    pub fn title(&self) -> Message {
        let (allowed, rules) = (self.rules.allowed, describe(self.rules));
        msg!(guessing_tally_title, allowed, rules)
    }

    pub fn played(&self) -> u64 {
        self.won() + u64::from(self.losses)
    }

    /// To the nearest whole number.
    pub fn percent_won(&self) -> u64 {
        rounded(100 * self.won(), self.played()).unwrap_or(0)
    }

    /// The mean number of guesses in a win, to one decimal place.
    pub fn average(&self) -> Option<Message> {
        let tenths = rounded(10 * self.guesses(), self.won())?;
        Some(msg!(
            guessing_decimal,
            whole = tenths / 10,
            fraction = tenths % 10
        ))
    }

    /// Whether a win with so many guesses beats the mean.
    pub fn is_beaten_by(&self, taken: usize) -> bool {
        taken as u64 * self.won() < self.guesses()
    }

    /// Those of all the wins.
    fn guesses(&self) -> u64 {
        let wins = (1..).zip(&self.wins);
        wins.map(|(taken, &wins)| taken * u64::from(wins)).sum()
    }

    pub(super) fn won(&self) -> u64 {
        self.wins.iter().copied().map(u64::from).sum()
    }

    fn win(&mut self, taken: usize) {
        self.wins[taken - 1] = self.wins[taken - 1].saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn lose(&mut self) {
        self.losses = self.losses.saturating_add(1);
        self.streak = 0;
    }

    fn add(&mut self, other: &Self) {
        for (own, wins) in self.wins.iter_mut().zip(&other.wins) {
            *own = own.saturating_add(*wins);
        }
        self.losses = self.losses.saturating_add(other.losses);
        self.streak = self.streak.max(other.streak);
        self.best_streak = self.best_streak.max(other.best_streak);
    }
}

fn rounded(part: u64, whole: u64) -> Option<u64> {
    (part + whole / 2).checked_div(whole)
}

pub fn describe(rules: Rules) -> Message {
    let (length, marks) = (rules.space.length(), rules.feedback == Feedback::Marks);
    let (colours, repeats) = (rules.space.symbols().len(), rules.space.repeats());
    match rules.variant {
        Variant::BullsAndCows if length == 4 => msg!(guessing_rules_standard, meanings = marks),
        Variant::BullsAndCows => msg!(guessing_rules_digits, length, meanings = marks),
        Variant::Mastermind => msg!(guessing_rules_pegs, length, colours, repeats, marks),
    }
}

/// The tallies that version 1 kept.
pub fn read_version_1(record: &Record) -> Result<Vec<Tally>, RecordError> {
    let tallies = record.list("tally")?;
    let whole = tallies.len() == record.get::<usize>("tallies")?;
    whole.then_some(tallies).ok_or(NONSENSE)
}

/// After the rules: the losses, the streak, the best streak, and the wins by their guesses.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rules(f, self.rules)?;
        let counts = [self.losses, self.streak, self.best_streak];
        (counts.iter().chain(&self.wins)).try_for_each(|count| write!(f, " {count}"))
    }
}

impl FromStr for Tally {
    type Err = RecordError;

    fn from_str(line: &str) -> Result<Self, RecordError> {
        let numbers = numbers(line)?;
        let (&rules, rest) = numbers.split_first_chunk().ok_or(NONSENSE)?;
        let (&[losses, streak, best_streak], wins) = rest.split_first_chunk().ok_or(NONSENSE)?;
        Ok(Self {
            rules: read_rules(rules, wins.len()).ok_or(NONSENSE)?,
            wins: wins.to_vec(),
            losses,
            streak,
            best_streak,
        })
    }
}

/// After the rules: the guesses allowed, and those taken, which are 0 for a loss.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, taken) = match *self {
            Self::Won(rules, taken) => (rules, taken),
            Self::Lost(rules) => (rules, 0),
            Self::Unrated => return f.write_str(UNRATED),
        };
        write_rules(f, rules)?;
        write!(f, " {} {taken}", rules.allowed)
    }
}

impl FromStr for Ending {
    type Err = RecordError;

    fn from_str(line: &str) -> Result<Self, RecordError> {
        if line == UNRATED {
            return Ok(Self::Unrated);
        }
        let numbers = numbers(line)?;
        let Some((&rules, &[allowed, taken])) = numbers.split_first_chunk() else {
            return Err(NONSENSE);
        };
        let rules = read_rules(rules, allowed as usize).ok_or(NONSENSE)?;
        match taken {
            0 => Ok(Self::Lost(rules)),
            _ if taken <= allowed => Ok(Self::Won(rules, taken as usize)),
            _ => Err(NONSENSE),
        }
    }
}

fn numbers(line: &str) -> Result<Vec<u32>, RecordError> {
    let numbers = line.split(' ').map(str::parse);
    numbers.collect::<Result<_, _>>().or(Err(NONSENSE))
}

fn write_rules(f: &mut fmt::Formatter<'_>, rules: Rules) -> fmt::Result {
    let (variant, space) = (rules.variant as u8, rules.space);
    let (length, symbols) = (space.length(), space.symbols().len());
    let [repeats, marks] = [space.repeats(), rules.feedback == Feedback::Marks].map(u8::from);
    write!(f, "{variant} {length} {symbols} {repeats} {marks}")
}

fn read_rules(numbers: [u32; 5], allowed: usize) -> Option<Rules> {
    let [variant, length, symbols, repeats, marks] = numbers.map(|number| number as usize);
    Rules::ALLOWANCES.contains(&allowed).then_some(Rules {
        variant: *[Variant::BullsAndCows, Variant::Mastermind].get(variant)?,
        space: Space::new(length, symbols, repeats == 1)?,
        feedback: *[Feedback::Counts, Feedback::Marks].get(marks)?,
        allowed,
    })
}
