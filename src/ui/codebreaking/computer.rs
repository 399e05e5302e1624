//! The computer as code breaker.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::state::Game;
use crate::rules::codebreaking::Phase;
use crate::ui::job::JobSlot;
use crate::worker::jobs::codebreaking::NextGuess;

/// Between the guesses that it makes by itself, so that they can be followed.
const PAUSE_MS: u32 = 400;

/// Has it guess whenever the round waits for that, for as long as the calling component lives.
pub fn play(game: Game) {
    let slot = JobSlot::new();
    Effect::new(move || {
        let round = game.round.get();
        if round.phase() != Phase::Thinking {
            return slot.cancel();
        }
        slot.start(async move {
            if !round.is_withheld() && !round.clues().is_empty() {
                TimeoutFuture::new(PAUSE_MS).await;
            }
            let guess = slot.run(NextGuess(round.position())).await;
            game.session.write().propose(guess);
        });
    });
}
