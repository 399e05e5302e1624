//! The computer as code breaker.

use std::time::Duration;

use leptos::prelude::*;

use super::state::State;
use crate::jobs::codebreaking::NextGuess;
use crate::rules::codebreaking::Phase;
use crate::ui::lane::Lane;

/// Between the guesses that it makes by itself, so that they can be followed.
const PAUSE: Duration = Duration::from_millis(400);

/// Has it guess whenever the round waits for that, for as long as the page shows.
pub fn play(state: State) {
    let lane = Lane::new();
    Effect::new(move || {
        lane.cancel();
        let round = state.round.read();
        if round.phase() != Phase::Thinking {
            return;
        }
        let job = NextGuess(round.position(false));
        let think = move || lane.run(&job, move |guess| state.round.write().propose(guess));
        let pause = if round.is_withheld() || round.clues().is_empty() {
            Duration::ZERO
        } else {
            PAUSE
        };
        if let Ok(timer) = set_timeout_with_handle(think, pause) {
            on_cleanup(move || timer.clear());
        }
    });
}
