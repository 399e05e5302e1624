//! New puzzles, and the level at which they are dealt.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use rand::Rng;

use super::loader::Loader;
use crate::browser::entropy;
use crate::rules::daily::Date;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Origin, Replacement};
use crate::rules::sudoku::{Grid, Level};
use crate::ui::job::JobSlot;
use crate::ui::stored::stored;
use crate::worker::jobs::sudoku::Deal;

/// A puzzle is made in advance only once the board has had the machine to itself.
const HEAD_START_MS: u32 = 600;

#[derive(Clone, Copy)]
pub struct NewPuzzle {
    pub level: RwSignal<Level>,
    /// A puzzle that was made in advance.
    spare: StoredValue<Option<(Level, Grid)>>,
    spare_slot: JobSlot,
    loader: Loader,
}

impl NewPuzzle {
    pub fn new(loader: Loader) -> Self {
        let state = Self {
            level: stored("sudoku.level", || Level::Easy),
            spare: StoredValue::new(None),
            spare_slot: JobSlot::new(),
            loader,
        };
        Effect::new(move || state.make_spare(state.level.get()));
        state
    }

    /// Makes this the chosen level, and deals a puzzle of it.
    pub fn deal_at(self, level: Level) {
        self.level.set(level);
        self.deal();
    }

    pub fn deal(self) {
        let level = self.level.get_untracked();
        let spare = self.spare.write_value().take_if(|spare| spare.0 == level);
        self.loader.slot.start(async move {
            let givens = match spare {
                Some((_, givens)) => givens,
                None => self.loader.slot.run(random(level)).await,
            };
            self.offer(&givens, level, Origin::Dealt);
            self.make_spare(level);
        });
    }

    pub fn deal_daily(self, date: Date) {
        let level = self.level.get_untracked();
        self.loader.slot.start(async move {
            let givens = self
                .loader
                .slot
                .run(Deal::Daily(level, date.number()))
                .await;
            self.offer(&givens, level, Origin::Daily(date));
        });
    }

    fn offer(self, givens: &Grid, level: Level, origin: Origin) {
        let mut game = Game::new(Board::new(givens).into(), origin);
        game.set_level(level);
        match origin {
            Origin::Daily(_) => self.loader.pick(game),
            _ => self.loader.offer(Replacement::Fresh, game),
        }
    }

    fn make_spare(self, level: Level) {
        self.spare_slot.start(async move {
            TimeoutFuture::new(HEAD_START_MS).await;
            let givens = self.spare_slot.run(random(level)).await;
            self.spare.set_value(Some((level, givens)));
        });
    }
}

fn random(level: Level) -> Deal {
    Deal::Seeded(level, entropy::rng().next_u64())
}
