//! Statistics, derived from the results and never stored.

use std::collections::{BTreeSet, HashMap};

use super::origin::Origin;
use super::records::Records;
use super::result::GameResult;
use crate::rules::daily::Date;
use crate::rules::sudoku::snapshot::Time;
use crate::rules::sudoku::{Grid, Level};

/// Solving times, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times {
    pub all: Vec<Time>,
    /// This may be older than any of the times that were kept.
    pub best: Option<Time>,
}

impl Times {
    fn push(&mut self, time: Time) {
        self.all.push(time);
        self.best = Some(self.best.map_or(time, |best| best.min(time)));
    }

    pub fn average(&self) -> Option<Time> {
        let sum: u64 = self.all.iter().map(|time| u64::from(time.0)).sum();
        Some(Time(sum.checked_div(self.all.len() as u64)? as u32))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelStatistics {
    pub played: u32,
    pub solved: u32,
    /// The times with no hints.
    pub unaided: Times,
    pub hinted: Times,
}

/// One result for each puzzle that has been played: its first solve, or else its latest game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    by_puzzle: HashMap<Grid, GameResult>,
    earlier: Records,
}

impl Results {
    pub fn new(results: impl IntoIterator<Item = GameResult>, earlier: Records) -> Self {
        let mut all = Self {
            earlier,
            ..Self::default()
        };
        results.into_iter().for_each(|result| all.add(result));
        all
    }

    pub fn add(&mut self, mut result: GameResult) {
        if let Some(mut other) = self.by_puzzle.remove(&result.givens) {
            let keeps_other = match (other.solve, result.solve) {
                (Some(_), Some(_)) if other.counts != result.counts => other.counts,
                (Some(_), Some(_)) => other.played <= result.played,
                (None, None) => other.played > result.played,
                (solve, _) => solve.is_some(),
            };
            if keeps_other {
                std::mem::swap(&mut result, &mut other);
            }
            result.level = result.level.or(other.level);
            result.origin = result.origin.or_daily(other.origin);
        }
        self.by_puzzle.insert(result.givens, result);
    }

    pub fn has_solved(&self, givens: &Grid) -> bool {
        let result = self.by_puzzle.get(givens);
        result.is_some_and(|result| result.solve.is_some()) || self.earlier.has_solved(givens)
    }

    pub fn has_played(&self, givens: &Grid) -> bool {
        self.by_puzzle.contains_key(givens)
    }

    /// The puzzles that were solved and left before they had been rated.
    pub fn unrated_solves(&self) -> Vec<Grid> {
        let is_due = |result: &&GameResult| result.level.is_none() && result.solve.is_some();
        self.by_puzzle
            .values()
            .filter(is_due)
            .map(|result| result.givens)
            .collect()
    }

    /// The days whose daily puzzle was solved at any level.
    pub fn solved_days(&self) -> BTreeSet<Date> {
        let day = |result: &GameResult| match result.origin {
            Origin::Daily(date) => result.solve.map(|_| date),
            _ => None,
        };
        self.by_puzzle.values().filter_map(day).collect()
    }

    pub fn statistics(&self, level: Level) -> LevelStatistics {
        let earlier = self.earlier.tally(level);
        let mut statistics = LevelStatistics {
            played: earlier.solved,
            solved: earlier.solved,
            ..LevelStatistics::default()
        };
        statistics.unaided.best = earlier.best;

        let counted = |result: &&GameResult| result.counts && result.level == Some(level);
        let mut results: Vec<_> = self.by_puzzle.values().filter(counted).collect();
        results.sort_unstable_by_key(|result| result.played);
        for result in results {
            statistics.played = statistics.played.saturating_add(1);
            let Some(solve) = result.solve else { continue };
            statistics.solved = statistics.solved.saturating_add(1);
            match (solve.ranked, solve.hints) {
                (false, _) => {}
                (true, 0) => statistics.unaided.push(solve.time),
                (true, _) => statistics.hinted.push(solve.time),
            }
        }
        statistics
    }
}
