//! The board: the covered secret, the guesses so far, the one being made, and the rows left.

use leptos::prelude::*;
use web_sys::Element;

use super::pegs;
use super::state::State;
use crate::browser;
use crate::rules::codebreaking::{Clue, Origin, Phase, Round};
use crate::ui::effect::effect;
use crate::ui::table;

#[component]
pub fn BoardView(
    state: State,
    /** The clues that the coach points to. */
    cited: Signal<Vec<usize>>,
) -> impl IntoView {
    let taken = Memo::new(move |_| state.round.read().clues().len());
    let open = Memo::new(move |_| {
        !state.round.read().is_over() && state.phase.get() != Phase::Contradiction
    });
    let rows = move || {
        let round = state.round.read();
        let endless = open.get() && round.origin() == Origin::RealBoard;
        round
            .rules()
            .allowed
            .max(taken.get() + usize::from(endless))
    };
    let history = move || {
        let (round, mut cited) = (state.round.read(), cited.get());
        cited.extend(state.mistake.get().map(|mistake| mistake.index));
        let clues = round.clues().iter().enumerate();
        clues
            .map(|(index, &clue)| line(&round, clue, state.meanings(), cited.contains(&index)))
            .collect_view()
    };
    let rest = move || {
        let length = state.rules.get().space.length();
        let row = |index: usize| {
            let current = open.get() && index == taken.get() && state.phase.get() != Phase::Setting;
            let pegs = match state.phase.get() {
                Phase::Guessing if current => draft(state, length),
                Phase::Answering(guess) if current => pegs::code(guess, None),
                _ => pegs::holes(length),
            };
            view! { <div class="line" class:current=current style:grid-row=(index + 1).to_string()>{pegs}</div> }
        };
        (taken.get()..rows()).map(row).collect_view()
    };
    let mut first = true;
    effect(move || {
        let under_way = open.get() && taken.get() > 0;
        match std::mem::take(&mut first) {
            true => {}
            false if under_way => request_animation_frame(reveal_current_row),
            false => request_animation_frame(|| browser::reveal(".headline")),
        }
    });
    view! {
        <div
            class="playfield"
            style=("--places", move || state.rules.get().space.length().to_string())
            style=("--rows", move || rows().to_string())
        >
            <Cover state />
            <div class="lines">
                <ol aria-label="Guess history" aria-live="polite">{history}</ol>
                {rest}
            </div>
        </div>
    }
}

/// On a phone, a long board runs on under the keys, or out of the window.
fn reveal_current_row() {
    let find = |selector| document().query_selector(selector).ok().flatten();
    let bounds = |element: Element| element.get_bounding_client_rect();
    let (Some(row), Some(keys)) = (
        find(".line.current").map(bounds),
        find(".entry").map(bounds),
    ) else {
        return;
    };
    let window_foot = window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64());
    let foot = if keys.left() < row.right() {
        keys.top()
    } else {
        window_foot.unwrap_or(f64::MAX)
    };
    if foot < row.bottom() {
        window().scroll_by_with_x_and_y(0.0, row.bottom() - foot);
    }
}

fn line(
    round: &Round,
    Clue { guess, answer, .. }: Clue,
    meanings: bool,
    cited: bool,
) -> impl IntoView + use<> {
    view! {
        <li class="line" class:cited=cited data-guess=guess.to_string() data-answer=answer.to_string()>
            {pegs::code(guess, round.named(guess).filter(|_| meanings))}
            " "
            {pegs::answer(answer, guess.length())}
            <span class="meaning">{round.meaning(guess).filter(|_| meanings)}</span>
        </li>
    }
}

/// The guess that is being typed. A press chooses a peg for the next colour to replace.
fn draft(state: State, length: usize) -> AnyView {
    let draft = state.draft();
    let slot = |place: usize| {
        let Some(&symbol) = draft.get(place) else {
            return pegs::peg(None, None);
        };
        let chosen = state.place.get() == Some(place);
        view! {
            <button
                type="button"
                aria-label=format!("Change {symbol} in place {}", place + 1)
                aria-pressed=chosen.to_string()
                on:mousedown=table::keep_to_prompt
                on:click=move |_| state.place.set((!chosen).then_some(place))
            >
                {pegs::peg(Some(symbol), None)}
            </button>
        }
        .into_any()
    };
    pegs::row((0..length).map(slot).collect())
}

/// The secret's row. It holds no digit until the round is over.
#[component]
fn Cover(state: State) -> impl IntoView {
    let revealed = Memo::new(move |_| state.round.read().revealed());
    let row = move || {
        if let Some(secret) = revealed.get() {
            return pegs::code(secret, None);
        }
        let length = state.rules.get().space.length();
        let set = if state.phase.get() == Phase::Setting {
            state.draft().len()
        } else {
            length
        };
        let cap =
            |place| view! { <span class="peg" class:covered={place < set}></span> }.into_any();
        pegs::row((0..length).map(cap).collect())
    };
    view! {
        <div class="line cover" class:lifted=move || revealed.read().is_some() aria-hidden="true">
            {row}
        </div>
    }
}
