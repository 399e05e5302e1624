//! The counts and best times of version 1, which kept no results.

use std::collections::BTreeSet;

use super::database::{Batch, StoreError};
use super::keys;
use super::store::{Loss, Store};
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::game::Time;
use crate::rules::sudoku::{Level, Sudoku};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solved: u32,
    pub best: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    tallies: [Tally; Level::ALL.len()],
    /// The fingerprints of the solved puzzles' givens.
    puzzles: BTreeSet<u64>,
}

impl Totals {
    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    pub fn has_solved(&self, givens: &Sudoku) -> bool {
        self.puzzles.contains(&fingerprint(&givens.to_string()))
    }

    /// Forgets the counts and times, but not which puzzles are solved.
    pub fn reset(&mut self) {
        self.tallies = Default::default();
    }
}

/// A level's line is its count, and then its best time if it has one.
impl Recorded for Totals {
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
        let mut totals = Self::default();
        totals.puzzles.extend(record.list::<u64>("solved")?);
        for level in Level::ALL {
            totals.tallies[level as usize] =
                tally(level.name()).ok_or(RecordError::Invalid(level.name()))?;
        }
        Ok(totals)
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

impl Store {
    /// Damaged totals are read as empty, so that they hold nothing else up.
    pub(super) async fn totals(&self) -> Result<Totals, StoreError> {
        match self.record(keys::TOTALS).await {
            Err(StoreError::Damaged) => Ok(Totals::default()),
            found => Ok(found?.unwrap_or_default()),
        }
    }

    /// The same, for a caller that will write them again.
    pub(super) async fn totals_to_change(&self) -> Result<Totals, StoreError> {
        self.set_damaged_totals_aside().await?;
        self.totals().await
    }

    pub(super) async fn merge_totals(&self, other: Totals) -> Result<(), StoreError> {
        let mut totals = self.totals_to_change().await?;
        totals.merge(other);
        self.put(keys::TOTALS.to_owned(), totals.to_record()).await
    }

    /// The next migration then takes in version 1's own again.
    pub(super) async fn set_damaged_totals_aside(&self) -> Result<(), StoreError> {
        let text = self.text(keys::TOTALS).await?;
        if let Some(damaged) = text.filter(|text| Totals::from_record(text).is_err()) {
            let mut batch = Batch::setting_aside(keys::TOTALS, damaged);
            batch.removed.push(keys::MIGRATED_TOTALS.to_owned());
            self.note_loss(Loss::Totals);
            self.database.write(batch).await?;
        }
        Ok(())
    }
}
