//! Tallies and endings in storage: each is a line of numbers, the first five for its rules.

use std::fmt;
use std::str::FromStr;

use super::statistics::{Ending, Tally};
use crate::rules::codebreaking::{Feedback, Rules, Space, Variant};
use crate::rules::record::{Record, RecordError};

const UNRATED: &str = "unrated";
const NONSENSE: RecordError = RecordError::Invalid("statistics");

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
