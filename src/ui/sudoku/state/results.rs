//! The results of all games. They are read only once something asks, so that their number does not
//! slow the first board.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::rules::daily::Date;
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::game::{GameResult, Results};
use crate::storage::StoreError;
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;
use crate::worker::jobs::sudoku::Rate;

#[derive(Clone, Copy)]
pub struct ResultsState {
    results: RwSignal<Option<Results>>,
    wanted: StoredValue<bool>,
    /// Rates the puzzles that were solved before they had a level.
    slot: JobSlot,
    storage: Storage,
}

impl ResultsState {
    pub fn new() -> Self {
        Self {
            results: RwSignal::new(None),
            wanted: StoredValue::new(false),
            slot: JobSlot::new(),
            storage: expect_context(),
        }
    }

    /// Asks the results something; `None` until they have been read.
    pub fn with<T>(self, question: impl FnOnce(&Results) -> T) -> Option<T> {
        if !std::mem::replace(&mut *self.wanted.write_value(), true) {
            self.reload();
        }
        self.results.read().as_ref().map(question)
    }

    /// Empties the statistics.
    pub fn reset(self) {
        spawn_local(async move {
            self.storage
                .report(self.storage.store().reset_statistics().await);
            self.reload();
        });
    }

    /// Ticks the day of a daily puzzle that was solved before it was known as one.
    pub(super) async fn set_day(self, givens: &Grid, day: Date) {
        self.storage
            .report(self.storage.store().set_day(givens, day).await);
        self.reload();
    }

    /// Reads them again, after a change that this tab's game did not make.
    pub fn reload(self) {
        if self.wanted.get_value() {
            spawn_local(async move {
                self.read().await;
                self.rate_solves();
            });
        }
    }

    pub(super) fn add(self, result: GameResult) {
        let is_unrated_solve = result.solve.is_some() && result.level.is_none();
        if let Some(results) = &mut *self.results.write() {
            results.add(result);
        }
        if is_unrated_solve {
            self.rate_solves();
        }
    }

    async fn read(self) {
        let store = self.storage.store();
        if self.storage.report(store.set_damaged_totals_aside().await) == Some(true) {
            self.storage.complain(StoreError::Damaged);
        }
        let results = self.storage.report(store.results().await);
        self.results.set(Some(results.unwrap_or_default()));
    }

    fn rate_solves(self) {
        let unrated = self
            .results
            .read_untracked()
            .as_ref()
            .map(Results::unrated_solves);
        let Some(unrated) = unrated.filter(|unrated| !unrated.is_empty()) else {
            return;
        };
        self.slot.start(async move {
            for givens in unrated {
                if let Some(grade) = self.slot.run(Rate(givens)).await {
                    self.storage.report(
                        self.storage
                            .store()
                            .set_level(&givens, grade.rating.level())
                            .await,
                    );
                }
            }
            self.read().await;
        });
    }
}
