//! The totals that version 1 of the storage kept in place of results.

use std::collections::BTreeSet;

use crate::rules::fingerprint::fingerprint;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::snapshot::Time;
use crate::rules::sudoku::{Grid, Level};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solved: u32,
    pub best: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    tallies: [Tally; Level::ALL.len()],
    /// The fingerprints of the solved puzzles' givens.
    puzzles: BTreeSet<u64>,
}

impl Records {
    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    pub fn has_solved(&self, givens: &Grid) -> bool {
        self.puzzles.contains(&fingerprint(&givens.to_string()))
    }

    /// Forgets the counts and times, but not which puzzles are solved.
    pub fn reset(&mut self) {
        self.tallies = Default::default();
    }
}

/// A level's line is its count, and then its best time if it has one.
impl Recorded for Records {
    fn write(&self, out: &mut Writer) {
        for level in Level::ALL {
            let Tally { solved, best } = self.tally(level);
            match best {
                Some(best) => out.put(level.name(), &format_args!("{solved} {best}")),
                None => out.put(level.name(), &solved),
            }
        }
        for puzzle in &self.puzzles {
            out.put("solved", puzzle);
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let tally = |name| {
            let mut words = record.texts(name).next()?.split(' ');
            let solved = words.next()?.parse().ok()?;
            let best = words.next().map(str::parse).transpose().ok()?;
            Some(Tally { solved, best })
        };
        let mut records = Self::default();
        records.puzzles.extend(record.list::<u64>("solved")?);
        for level in Level::ALL {
            records.tallies[level as usize] =
                tally(level.name()).ok_or(RecordError::Invalid(level.name()))?;
        }
        Ok(records)
    }

    /// Totals cannot tell whether they count the same games, so the greater stands.
    fn merge(&mut self, restored: Self) {
        for (ours, theirs) in self.tallies.iter_mut().zip(restored.tallies) {
            ours.solved = ours.solved.max(theirs.solved);
            ours.best = ours.best.into_iter().chain(theirs.best).min();
        }
        self.puzzles.extend(restored.puzzles);
    }
}
