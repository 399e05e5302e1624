//! The results that games leave behind.

use super::database::{Batch, StoreError};
use super::keys;
use super::store::{GameId, Store};
use super::summary::Summary;
use crate::rules::daily::Date;
use crate::rules::record::Recorded;
use crate::rules::sudoku::game::{GameResult, Origin, Results};
use crate::rules::sudoku::{Grid, Level};

/// What has been done with a puzzle before.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Earlier {
    /// Its latest game that has progress and is not finished.
    pub unfinished: Option<(GameId, Summary)>,
    /// Whether it has been solved, if only in a game that is deleted.
    pub was_solved: bool,
}

impl Earlier {
    /// A day's puzzle that was solved by way of a link or file ticks its day once that is picked.
    pub fn day_to_tick(&self, picked: Origin) -> Option<Date> {
        match picked {
            Origin::Daily(day) if self.was_solved => Some(day),
            _ => None,
        }
    }
}

impl Store {
    pub async fn results(&self) -> Result<Results, StoreError> {
        let totals = self.totals().await?;
        let results = self.records::<GameResult>(keys::RESULTS).await?;
        Ok(Results::new(
            results.into_iter().map(|found| found.1),
            totals,
        ))
    }

    /// Gives a level to the results of a puzzle that was left before it had been rated.
    pub async fn set_level(&self, givens: &Grid, level: Level) -> Result<(), StoreError> {
        self.amend_results(givens, |result| result.level = Some(level))
            .await
    }

    /// Notes that a puzzle which came some other way is this day's.
    pub async fn set_day(&self, givens: &Grid, day: Date) -> Result<(), StoreError> {
        self.amend_results(givens, |result| result.origin = Origin::Daily(day))
            .await
    }

    async fn amend_results(
        &self,
        givens: &Grid,
        amend: impl Fn(&mut GameResult),
    ) -> Result<(), StoreError> {
        let beginning = keys::results_of(givens);
        let results = self.records::<GameResult>(&beginning).await?.into_iter();
        let amended = |(id, mut result)| {
            amend(&mut result);
            (keys::with_id(&beginning, id), result.to_record())
        };
        self.database
            .write(Batch::putting(results.map(amended)))
            .await
    }

    /// Empties the statistics. Solved puzzles and days stay marked.
    pub async fn reset_statistics(&self) -> Result<(), StoreError> {
        let mut totals = self.totals_to_change().await?;
        totals.reset();
        let mut batch = Batch::putting([(keys::TOTALS.to_owned(), totals.to_record())]);
        for (id, result) in self.records::<GameResult>(keys::RESULTS).await? {
            let key = keys::with_id(&keys::results_of(&result.givens), id);
            batch.put.push((
                key,
                GameResult {
                    counts: false,
                    ..result
                }
                .to_record(),
            ));
        }
        self.database.write(batch).await
    }

    /// Looks at every game of the puzzle but the one with this id.
    pub async fn earlier(
        &self,
        givens: &Grid,
        except: Option<GameId>,
    ) -> Result<Earlier, StoreError> {
        let mut earlier = Earlier {
            was_solved: self.totals().await?.has_solved(givens),
            ..Earlier::default()
        };
        let results = self
            .records::<GameResult>(&keys::results_of(givens))
            .await?;
        for (id, result) in results.into_iter().filter(|found| Some(found.0) != except) {
            earlier.was_solved |= result.solve.is_some();
            // It may have been deleted since, or edited into another puzzle.
            let summary = self.summary(id).await.ok().flatten();
            let Some(summary) = summary.filter(|summary| summary.givens == *givens) else {
                continue;
            };
            let latest = earlier.unfinished.as_ref();
            if summary.is_finished {
                // A revealed solution is no solve, but the player has seen it.
                earlier.was_solved = true;
            } else if latest.is_none_or(|other| other.1.order < summary.order) {
                earlier.unfinished = Some((id, summary));
            }
        }
        Ok(earlier)
    }
}
