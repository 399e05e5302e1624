//! The computer as code breaker.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::state::State;
use crate::rules::codebreaking::Phase;
use crate::ui::effect::effect;
use crate::ui::lane::Lane;
use crate::ui::shell::showing;
use crate::worker::jobs::codebreaking::NextGuess;

/// Between the guesses that it makes by itself, so that they can be followed.
const PAUSE_MS: u32 = 400;

/// Has it guess whenever the round waits for that, for as long as the page shows.
pub fn play(state: State) {
    let (lane, showing) = (Lane::new(), showing());
    effect(move || {
        lane.cancel();
        let round = state.round.read();
        if round.phase() != Phase::Thinking || !showing.get() {
            return;
        }
        let job = NextGuess(round.position(false));
        let think = move || lane.run(&job, move |guess| state.round.write().propose(guess));
        let pause = if round.is_withheld() || round.clues().is_empty() {
            0
        } else {
            PAUSE_MS
        };
        // This run of the effect owns it, so the next run cancels it.
        StoredValue::new_local(Timeout::new(pause, think));
    });
}
