//! The clock of the game on the board.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::state::State;
use crate::browser::clock;
use crate::rules::sudoku::Status;
use crate::rules::sudoku::game::{Stopwatch, Time};
use crate::ui::effect::effect;
use crate::ui::shell::{listen, showing};

const TICK_MS: u32 = 250;

#[derive(Clone, Copy)]
pub struct Timer {
    watch: StoredValue<Stopwatch>,
    pub time: RwSignal<Time>,
    pub paused: RwSignal<bool>,
}

impl Timer {
    pub fn new(time: Time) -> Self {
        Self {
            watch: StoredValue::new(Stopwatch::at(time)),
            time: RwSignal::new(time),
            paused: RwSignal::new(false),
        }
    }

    pub fn set(self, time: Time) {
        self.watch.set_value(Stopwatch::at(time));
        self.time.set(time);
    }
}

/// Runs the timer while the player can see a puzzle to work on.
pub fn run(state: State) {
    let Timer {
        watch,
        time,
        paused,
    } = state.timer;
    let tick = move |running: bool| {
        watch.write_value().tick(clock::now(), running);
        let now = watch.get_value().time();
        if now != time.get_untracked() {
            time.set(now);
            state.archive.save_time(now);
        }
    };
    let showing = showing();
    let should_run = move || {
        let in_play =
            state.has_givens() && !state.locked.get() && state.status.get() != Status::Solved;
        in_play && showing.get() && !paused.get() && !document().hidden()
    };
    let update = move || tick(untrack(should_run));

    effect(move || tick(should_run()));
    Interval::new(TICK_MS, update).forget();
    listen("visibilitychange", Box::new(move |_| update()));
}
