//! Keys that write an answer into the field.

use leptos::prelude::*;

use super::pegs;
use super::state::State;
use crate::rules::codebreaking::{Answer, Counts, Feedback, Game, Mark, Marks, Phase};
use crate::ui::table;

#[component]
pub fn AnswerPad(state: State) -> impl IntoView {
    let rows = move || match state.rules.get().feedback {
        Feedback::Counts => {
            let [bulls, cows] = match state.game {
                Game::BullsAndCows => ["Bulls (A)", "Cows (B)"],
                Game::Mastermind => ["In place (A)", "Elsewhere (B)"],
            };
            vec![
                count_row(state, bulls, |counts| &mut counts.bulls),
                count_row(state, cows, |counts| &mut counts.cows),
            ]
        }
        Feedback::Marks => {
            let guess = match state.phase.get() {
                Phase::Answering(guess) => pegs::code(guess, None),
                _ => pegs::holes(state.rules.get().space.length()),
            };
            let mut rows = vec![
                view! { <div class="choices" aria-hidden="true"><span></span>{guess}</div> }
                    .into_any(),
            ];
            rows.extend([Mark::Bull, Mark::Cow, Mark::Miss].map(|mark| mark_row(state, mark)));
            rows
        }
    };
    view! { <div class="answer-pad" on:mousedown=table::keep_to_prompt>{rows}</div> }
}

/// A key for each value of one of the two counts.
fn count_row(state: State, name: &'static str, count: fn(&mut Counts) -> &mut u8) -> AnyView {
    let typed = move || Counts::read(&state.typed.read());
    let key = |value: u8| {
        let chosen =
            Signal::derive(move || typed().is_some_and(|mut counts| *count(&mut counts) == value));
        let choose = move |()| {
            let mut counts = typed().unwrap_or(Counts { bulls: 0, cows: 0 });
            *count(&mut counts) = value;
            state.typed.set(Answer::Counts(counts).to_string());
        };
        choice(
            value.to_string(),
            format!("{name}: {value}"),
            chosen,
            Callback::new(choose),
        )
    };
    choices(
        name,
        (0..=state.rules.get().space.length() as u8)
            .map(key)
            .collect(),
    )
}

/// A key under each peg, which gives it this mark.
fn mark_row(state: State, mark: Mark) -> AnyView {
    let (name, length) = (pegs::mark_name(mark), state.rules.get().space.length());
    let typed = move || Marks::draft(&state.typed.read());
    let key = |place: usize| {
        let chosen = Signal::derive(move || typed().get(place) == Some(&mark));
        let choose = move |()| {
            let mut marks = typed();
            marks.resize(length, Mark::Miss);
            marks[place] = mark;
            state
                .typed
                .set(marks.into_iter().map(Mark::to_char).collect());
        };
        choice(
            mark.to_char().into(),
            format!("Peg {}: {name}", place + 1),
            chosen,
            Callback::new(choose),
        )
    };
    choices(name, (0..length).map(key).collect())
}

fn choices(name: &'static str, keys: Vec<AnyView>) -> AnyView {
    view! { <div class="choices"><span aria-hidden="true">{name}</span>{keys}</div> }.into_any()
}

fn choice(text: String, label: String, chosen: Signal<bool>, choose: Callback<()>) -> AnyView {
    view! {
        <button type="button" aria-label=label aria-pressed=move || chosen.get().to_string() on:click=move |_| choose.run(())>
            {text}
        </button>
    }
    .into_any()
}
