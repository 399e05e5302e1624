//! What remains of a game for the statistics, even once it is deleted.

use super::origin::Origin;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::snapshot::Time;
use crate::rules::sudoku::{Grid, Level};

/// How things stood when the player first completed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub time: Time,
    pub hints: u32,
    /// Whether the time may be compared with others that had hints, or had none.
    pub ranked: bool,
}

impl Solve {
    pub(super) fn write(self, out: &mut Writer) {
        out.put("solve time", &self.time);
        out.put("solve hints", &self.hints);
        out.put("solve ranked", &self.ranked);
    }

    pub(super) fn read(record: &Record) -> Result<Option<Self>, RecordError> {
        let Some(time) = record.optional("solve time")? else {
            return Ok(None);
        };
        Ok(Some(Self {
            time,
            hints: record.get("solve hints")?,
            ranked: record.get("solve ranked")?,
        }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub givens: Grid,
    pub origin: Origin,
    /// `None` until the puzzle is rated, and for ever if it has no single solution.
    pub level: Option<Level>,
    /// When it was last played, in seconds since 1970.
    pub played: u32,
    pub solve: Option<Solve>,
    /// Whether the statistics include it. If not, it still marks its puzzle and day as solved.
    pub counts: bool,
}

impl Recorded for GameResult {
    fn write(&self, out: &mut Writer) {
        out.put("givens", &self.givens);
        out.put("origin", &self.origin);
        out.put_optional("level", self.level);
        out.put("played", &self.played);
        if let Some(solve) = self.solve {
            solve.write(out);
        }
        out.put("counts", &self.counts);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            givens: record.grid("givens")?,
            origin: record.get("origin")?,
            level: record.optional("level")?,
            played: record.get("played")?,
            solve: Solve::read(record)?,
            counts: record.get("counts")?,
        })
    }

    fn merge(&mut self, restored: Self) {
        if self.solve.is_none() {
            self.played = self.played.max(restored.played);
            self.solve = restored.solve;
        }
        self.level = self.level.or(restored.level);
        self.origin = self.origin.or_daily(restored.origin);
        self.counts |= restored.counts;
    }
}
