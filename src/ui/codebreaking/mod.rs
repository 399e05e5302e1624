//! The pages of both guessing games, which differ in their rules and their look alone.

mod answer_pad;
mod board;
mod coach;
mod computer;
mod ending;
mod entry;
mod options;
mod pegs;
mod review;
mod scratch_pad;
mod standing;
mod state;
mod statistics;

use leptos::prelude::*;

use super::route::Page;
use super::shell::on_link;
use super::stages;
use super::table::{self, StatusLine};
use super::widgets::{Button, Confirm};
use crate::browser::clock;
use crate::rules::codebreaking::{Game, Origin};
use coach::Coach;
use state::State;

#[component]
pub fn BullsAndCows() -> impl IntoView {
    page(State::new(Game::BullsAndCows))
}

#[component]
pub fn Mastermind() -> impl IntoView {
    page(State::new(Game::Mastermind))
}

const fn page_of(game: Game) -> Page {
    match game {
        Game::BullsAndCows => Page::BullsAndCows,
        Game::Mastermind => Page::Mastermind,
    }
}

fn page(state: State) -> AnyView {
    let coach = Coach::new(state);
    computer::play(state);
    table::catch_typing();
    on_link(page_of(state.game), move |payload| {
        state.open_challenge(payload);
    });

    let ask = move || {
        state.offered.read().as_ref()?;
        let round = state.round.read_untracked();
        let text = match round.origin() {
            Origin::Daily(date) if date != clock::today() => {
                "It is from an earlier day, and cannot be opened again."
            }
            Origin::Daily(_) => "You can come back to the daily round later today.",
            _ if round.is_rated() => "It is not finished, so it will count as a loss.",
            _ => "It is not finished, and its guesses will be cleared.",
        };
        Some(
            view! { <Confirm title="Replace this round?" text action="Replace" on_answer=move |yes| state.settle_offer(yes) /> },
        )
    };
    view! {
        <div class=stages::class(format!("table guessing {}", page_of(state.game).path()))>
            <StatusLine standing=Memo::new(move |_| standing::of(&state.round.read())) />
            {stages::at(2, move || view! { <board::BoardView state cited=coach.cited /> }.into_any())}
            <div class="play">
                {stages::at(5, move || view! { <entry::Entry state coach /> }.into_any())}
                <div class="pair">
                    <Button label="New round" on_press=move || ending::play_again(state) />
                    {move || if state.withheld.get() {
                        view! { <Button label="Take back" icon="undo" disabled=state.when(|round| !round.can_take_back()) on_press=move || state.take_back() /> }
                    } else {
                        view! { <Button label="Give up" icon="flag" disabled=state.when(|round| !round.can_give_up()) on_press=move || state.give_up() /> }
                    }}
                </div>
                {stages::at(3, move || view! { <scratch_pad::ScratchPad state /> <coach::CoachCard coach /> }.into_any())}
            </div>
            {stages::at(4, move || view! { <options::Options state /> }.into_any())}
            {ask}
        </div>
    }
    .into_any()
}
