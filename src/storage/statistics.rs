//! Statistics, and what a solve is compared with. They are derived from the puzzles' histories, and
//! never stored.

use std::collections::{BTreeMap, BTreeSet};

use super::database::{Batch, StoreError};
use super::history::History;
use super::keys;
use super::result::GameResult;
use super::saver::{Event, Saver};
use super::store::{GameId, Store};
use super::totals::Totals;
use crate::rules::daily::{Date, Streak};
use crate::rules::record::Recorded;
use crate::rules::sudoku::game::{Game, Origin, Solve, Time, Unranked};
use crate::rules::sudoku::{Level, Sudoku};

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

/// The history of every puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// By the puzzle's text.
    histories: BTreeMap<String, History>,
    totals: Totals,
}

impl Results {
    /// Adds a game's result, in place of its last.
    pub fn record(&mut self, id: GameId, result: GameResult) {
        let history = self.histories.entry(result.puzzle.to_string());
        history.or_default().record(id, result);
    }

    fn history(&self, puzzle: &Sudoku) -> Option<&History> {
        self.histories.get(&puzzle.to_string())
    }

    pub fn has_solved(&self, puzzle: &Sudoku) -> bool {
        self.history(puzzle).is_some_and(History::is_solved) || self.totals.has_solved(puzzle)
    }

    /// Whether it has been solved, or its solution revealed.
    pub fn has_finished(&self, puzzle: &Sudoku) -> bool {
        self.has_solved(puzzle) || self.history(puzzle).is_some_and(History::is_revealed)
    }

    pub fn has_played(&self, puzzle: &Sudoku) -> bool {
        self.history(puzzle).is_some_and(History::is_played)
    }

    /// The classic puzzles that were solved and left before they had been rated.
    pub fn unrated_solves(&self) -> Vec<Sudoku> {
        let unrated = self.histories.values().filter_map(History::unrated_solve);
        unrated
            .filter(|puzzle| puzzle.layout().is_classic())
            .cloned()
            .collect()
    }

    /// The days whose daily puzzle was solved at any level.
    pub fn solved_days(&self) -> BTreeSet<Date> {
        self.histories
            .values()
            .filter_map(History::solved_day)
            .collect()
    }

    /// Of classic puzzles.
    pub fn statistics(&self, level: Level) -> LevelStatistics {
        let earlier = self.totals.tally(level);
        let mut statistics = LevelStatistics {
            played: earlier.solved,
            solved: earlier.solved,
            ..LevelStatistics::default()
        };
        statistics.unaided.best = earlier.best;

        let standings = self.histories.values().filter_map(History::standing);
        let mut standings: Vec<_> = standings.filter(|puzzle| puzzle.level == level).collect();
        standings.sort_unstable_by_key(|puzzle| puzzle.date);
        for puzzle in standings {
            statistics.played = statistics.played.saturating_add(1);
            let Some(solve) = puzzle.solve else { continue };
            statistics.solved = statistics.solved.saturating_add(1);
            match (solve.ranked, solve.hints) {
                (false, _) => {}
                (true, 0) => statistics.unaided.push(solve.time),
                (true, _) => statistics.hinted.push(solve.time),
            }
        }
        statistics
    }

    /// `None` if the player has not solved the game.
    pub fn report(&self, game: &Game, today: Date) -> Option<SolveReport> {
        let (solve, puzzle) = (game.solve()?, game.puzzle()?);
        let day = match game.origin() {
            Origin::Daily(day) => Some(day),
            _ => None,
        };
        let counted = self.history(&puzzle).and_then(History::standing);
        let is_outdone = counted
            .and_then(|puzzle| puzzle.solve)
            .is_some_and(|first| first != solve);
        let level = game.level().filter(|_| puzzle.layout().is_classic());
        let days = self.solved_days();
        let streak = Streak::of(&days, today).current;
        let last = if days.contains(&today) {
            Some(today)
        } else {
            today.previous()
        };
        let mut run = std::iter::successors(last, |day| day.previous()).take(streak);
        Some(SolveReport {
            solve,
            unranked: game
                .unranked()
                .or(is_outdone.then_some(Unranked::PlayedBefore)),
            best: level.and_then(|level| self.statistics(level).unaided.best),
            level: game.level(),
            day,
            streak: if run.any(|other| Some(other) == day) {
                streak
            } else {
                0
            },
            streak_to_share: if day == Some(today) { streak } else { 0 },
        })
    }
}

/// What a player is told of a solve, and can tell others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveReport {
    pub solve: Solve,
    pub level: Option<Level>,
    pub unranked: Option<Unranked>,
    /// The best time at its level, which may be this one.
    pub best: Option<Time>,
    /// The day of a daily puzzle.
    pub day: Option<Date>,
    /// The days in a row up to now, if its day is one of them.
    pub streak: usize,
    /// The same, if its day is today: beside another date, the streak would be taken for that day's.
    pub streak_to_share: usize,
}

impl Store {
    pub async fn results(&self) -> Result<Results, StoreError> {
        // Totals that cannot be moved are read as empty.
        let _ = self.set_damaged_totals_aside().await;
        let mut results = Results {
            totals: self.totals().await?,
            ..Results::default()
        };
        for (id, result) in self.read_results(keys::RESULTS).await? {
            results.record(id, result);
        }
        Ok(results)
    }

    /// Gives a level to a puzzle that was left before it had been rated.
    pub async fn set_level(&self, puzzle: &Sudoku, level: Level) -> Result<(), StoreError> {
        let amend = |result: &mut GameResult| result.level = Some(level);
        self.amend_results(&keys::results_of(puzzle), Batch::default(), &amend)
            .await
    }

    pub(super) async fn reset_statistics(&self) -> Result<(), StoreError> {
        let mut totals = self.totals_to_change().await?;
        totals.reset();
        let batch = Batch::putting([(keys::TOTALS.to_owned(), totals.to_record())]);
        self.amend_results(keys::RESULTS, batch, &|result| result.counts = false)
            .await
    }
}

impl Saver {
    /// Empties the statistics, in every tab. Solved puzzles and days stay marked.
    pub async fn reset_statistics(&self) {
        self.flush().await;
        self.emit(match self.store.reset_statistics().await {
            Ok(()) => Event::Rewritten,
            Err(error) => Event::Failed(error),
        });
    }
}
