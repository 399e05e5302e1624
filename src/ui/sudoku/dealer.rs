//! New puzzles.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use rand::Rng;

use super::state::{Signals, use_state};
use crate::browser::{clock, entropy};
use crate::rules::daily;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::Snapshot;
use crate::rules::sudoku::{Grid, Level};
use crate::ui::lane::Lane;
use crate::ui::stored::stored;
use crate::ui::widgets::Select;
use crate::worker::jobs::sudoku::Deal;

/// The engine is fetched only once the first board has had the network to itself.
const HEAD_START_MS: u32 = 600;

#[derive(Clone, Copy)]
pub struct Dealer {
    level: RwSignal<Level>,
    /// For each level, a puzzle made in advance.
    ready: StoredValue<[Option<Grid>; Level::ALL.len()]>,
    lane: Lane,
}

impl Dealer {
    pub fn new() -> Self {
        let dealer = Self {
            level: stored("sudoku.level", || Level::Easy),
            ready: StoredValue::default(),
            lane: Lane::new(),
        };
        Timeout::new(HEAD_START_MS, move || dealer.prepare()).forget();
        dealer
    }

    fn prepare(self) {
        let level = self.level.get_untracked();
        if self.ready.read_value()[level as usize].is_none() {
            let keep = move |givens| self.ready.write_value()[level as usize] = Some(givens);
            self.lane.run(&fresh(level), keep);
        }
    }
}

fn fresh(level: Level) -> Deal {
    Deal::Seeded(level, entropy::rng().next_u64())
}

impl Signals {
    pub fn deal(&'static self) {
        let level = self.dealer.level.get();
        let ready = self.dealer.ready.write_value()[level as usize].take();
        match ready {
            Some(givens) => self.offer(Board::new(&givens).into()),
            None => self.fetch(&fresh(level), String::new()),
        }
        self.dealer.prepare();
    }

    pub fn deal_daily(&'static self) {
        let today = clock::today();
        self.fetch(
            &Deal::Daily(self.dealer.level.get(), today),
            daily::Date::try_from(today)
                .unwrap_or(daily::Date::EPOCH)
                .title(),
        );
    }

    fn fetch(&'static self, deal: &Deal, title: String) {
        self.loading.run(deal, move |givens| {
            self.offer(Snapshot {
                title: title.clone(),
                ..Board::new(&givens).into()
            });
        });
    }
}

#[component]
pub fn LevelChoice() -> impl IntoView {
    let dealer = use_state().dealer;
    let choose = move |index: usize| {
        dealer.level.set(Level::ALL[index]);
        dealer.prepare();
    };
    view! {
        <Select
            label="Level"
            options=Level::ALL.map(|level| (level as usize, level.title().to_owned())).into()
            chosen=Signal::derive(move || dealer.level.get() as usize)
            on_choose=choose
        />
    }
}
