//! New puzzles, and the kind and level at which they are dealt.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rand::Rng;

use super::loader::Loader;
use super::settled::set_if_changed;
use crate::browser::{entropy, location};
use crate::rules::daily::Date;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::dailies::DailyPuzzle;
use crate::rules::sudoku::game::{Game, Origin};
use crate::rules::sudoku::{Kind, Level, Sudoku};
use crate::ui::effects::effect;
use crate::ui::job::JobSlot;
use crate::ui::route::Page;
use crate::ui::stored::stored;
use crate::worker::jobs::sudoku::Generate;

/// A puzzle is made in advance only once the board has had the machine to itself.
const HEAD_START_MS: u32 = 600;

type Choice = (Kind, Level);

#[derive(Clone, Copy)]
pub struct NewPuzzle {
    pub kind: RwSignal<Kind>,
    /// The level last chosen. It outlasts the choice of a kind that lacks it.
    pub level: RwSignal<Level>,
    /// A puzzle that was made in advance.
    spare: StoredValue<Option<(Choice, Sudoku)>>,
    spare_slot: JobSlot,
    loader: Loader,
}

impl NewPuzzle {
    pub fn new(loader: Loader) -> Self {
        let state = Self {
            kind: stored("sudoku.kind", Kind::default),
            level: stored("sudoku.level", || Level::Easy),
            spare: StoredValue::new(None),
            spare_slot: JobSlot::new(),
            loader,
        };
        effect(move || state.make_spare(state.choice()));
        state
    }

    /// What would be dealt now.
    pub fn choice(self) -> Choice {
        let kind = self.kind.get();
        (kind, kind.nearest_level(self.level.get()))
    }

    /// Makes these the chosen kind and level, where there are any, and deals.
    pub fn deal_like(self, kind: Option<Kind>, level: Option<Level>) {
        if let Some(kind) = kind {
            set_if_changed(self.kind, kind);
        }
        if let Some(level) = level {
            set_if_changed(self.level, level);
        }
        self.deal();
    }

    pub fn deal(self) {
        let choice = untrack(|| self.choice());
        let spare = self.spare.write_value().take_if(|spare| spare.0 == choice);
        let (slot, asked_at) = (self.loader.slot, location::path());
        self.spare_slot.cancel();
        slot.start(async move {
            let givens = match spare {
                Some((_, givens)) => givens,
                None => slot.run(random(choice)).await,
            };
            self.open(&givens, choice.1, Origin::Dealt, asked_at);
            self.make_spare(choice);
        });
    }

    /// The day's classic puzzle at the chosen level.
    pub fn deal_daily(self, date: Date) {
        let daily = DailyPuzzle::classic(self.level.get_untracked());
        self.go_to_daily(daily, date, None);
    }

    /// Opens one of a day's puzzles. Its `givens` are generated, unless they are known.
    pub fn go_to_daily(self, daily: DailyPuzzle, date: Date, givens: Option<Sudoku>) {
        let (kind, level, seed) = daily.recipe(date);
        let (slot, asked_at) = (self.loader.slot, location::path());
        slot.start(async move {
            let givens = match givens {
                Some(givens) => givens,
                None => slot.run(Generate { kind, level, seed }).await,
            };
            self.open(&givens, level, Origin::Daily(date), asked_at);
        });
    }

    /// Offers a game, and goes to the board if the player is still where they asked for it.
    fn open(self, givens: &Sudoku, level: Level, origin: Origin, asked_at: String) {
        let mut game = Game::new(Board::new(givens).into(), origin);
        game.set_level(level);
        // Outside the slot, which a new board cancels.
        spawn_local(async move {
            if self.loader.take_up(game).await && location::path() == asked_at {
                location::go(&Page::Sudoku.href());
            }
        });
    }

    fn make_spare(self, choice: Choice) {
        self.spare_slot.start(async move {
            TimeoutFuture::new(HEAD_START_MS).await;
            let givens = self.spare_slot.run(random(choice)).await;
            self.spare.set_value(Some((choice, givens)));
        });
    }
}

fn random((kind, level): Choice) -> Generate {
    let seed = entropy::rng().next_u64();
    Generate { kind, level, seed }
}
