//! The page's parts, where the round stands, and the computer as code breaker.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::actions::{Actions, OpenQuestion};
use super::board::Board;
use super::coach_panel::CoachPanel;
use super::commands::Codebreaking;
use super::daily::{CalendarDialog, DailyOffer};
use super::drag::{Drag, DraggedPeg};
use super::move_entry::{Correction, MoveEntry};
use super::options::Options;
use super::pegs::with_pegs;
use super::state::Game;
use crate::rules::codebreaking::Phase;
use crate::ui::job::JobSlot;
use crate::ui::widgets::{Alert, StatusLine};
use crate::worker::jobs::codebreaking::NextGuess;

/// Between the guesses that the computer makes by itself, so that they can be followed.
const PAUSE_MS: u32 = 400;

#[component]
pub fn CodebreakingPage(state: Codebreaking) -> impl IntoView {
    let Codebreaking {
        game, entry, coach, ..
    } = state;
    play_computer(game);
    let drag = Drag::new(entry);
    let calendar = RwSignal::new(false);
    let cited = Memo::new(move |_| match entry.mistake.get() {
        Some(mistake) => vec![mistake.index()],
        None => coach.cited(),
    });
    view! {
        <div class=format!("small-game codebreaking {}", game.page.path())>
            <Status game />
            <Board game entry drag cited />
            <div class="play">
                <MoveEntry state drag calendar />
                <Actions state />
                <div class="messages">
                    <Alert message=entry.field.error />
                    <Correction state />
                    <DailyOffer state />
                    <CoachPanel game entry coach />
                </div>
            </div>
            <Options state calendar />
            <DraggedPeg drag />
            <Show when=move || calendar.get()>
                <CalendarDialog state open=calendar />
            </Show>
            <OpenQuestion state />
        </div>
    }
}

#[component]
fn Status(game: Game) -> impl IntoView {
    let state = Signal::derive(move || match game.phase.get() {
        Phase::Won => "won",
        Phase::Lost => "lost",
        _ => "playing",
    });
    // A screen reader reads the status whenever it is written, so only a change is.
    let headline = Memo::new(move |_| game.session.read().headline());
    let small_print = Memo::new(move |_| game.session.read().small_print());
    let headline = move || with_pegs(game.variant, &headline.read());
    view! {
        <StatusLine state headline>
            {move || with_pegs(game.variant, &small_print.read())}
        </StatusLine>
    }
}

/// Has the computer guess whenever the round waits for that, while the calling component lives.
fn play_computer(game: Game) {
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
