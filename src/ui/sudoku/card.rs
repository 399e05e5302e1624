//! The card on which the coach speaks.

use leptos::prelude::*;

use super::actions::Action;
use super::coach::Card;
use super::sheets::Sheet;
use super::state::{State, use_state};
use crate::rules::sudoku::hint::{Hint, Line};
use crate::rules::sudoku::{Level, Step};
use crate::ui::lane::Lane;
use crate::ui::widgets::Button;

/// A long argument is laid out this many lines at a time, so that it does not stall the page.
const LINES_AT_ONCE: usize = 25;

#[component]
pub fn CardView() -> impl IntoView {
    let state = use_state();
    view! {
        {move || state.coach.card.get().map(|card| untrack(|| show(state, card)))}
        <Busy lane=state.coach.lane text="Thinking…" />
        <Busy lane=state.loading text="Getting the puzzle…" />
    }
}

/// Progress and Cancel. The style sheet holds it back for a moment, as most work is quick.
#[component]
fn Busy(lane: Lane, text: &'static str) -> impl IntoView {
    let busy = Memo::new(move |_| lane.progress().is_some());
    move || {
        busy.get().then(|| {
            view! {
                <div class="card busy">
                    <p>{text}</p>
                    <progress aria-label=text max="100" value=move || lane.progress().filter(|&done| done > 0) />
                    <Button label="Cancel" on_press=move || lane.cancel() />
                </div>
            }
        })
    }
}

fn show(state: State, card: Card) -> impl IntoView {
    let step = match &card {
        Card::Why(hint) if let Hint::Step(step) = &**hint => Some(&**step),
        _ => None,
    };
    let heading = match (&card, step) {
        (_, Some(step)) => format!("{} · {}", step.technique, step.rating),
        (Card::Where(_), _) => "Where to look".into(),
        (Card::Why(_) | Card::Mistakes(..), _) => "Not quite".into(),
        (Card::Solved, _) if state.game.read().can_undo() => "Well done!".into(),
        (Card::Note(_) | Card::Solved, _) => String::new(),
    };
    let button = |label, class, press: Box<dyn Fn() + Send + Sync>| view! { <Button label class on_press=press /> };
    let act = |action| Box::new(move || state.act(action));
    let main = match card {
        Card::Where(_) => Some(button("Explain", "primary", act(Action::Hint))),
        Card::Why(_) => Some(button("Apply", "primary", act(Action::Hint))),
        Card::Solved => Some(button("Play another", "primary", act(Action::New))),
        Card::Mistakes(..) => Some(button(
            "Rewind to the first mistake",
            "primary",
            act(Action::Rewind),
        )),
        Card::Note(_) => None,
    };
    let lesson = step.map(|step| {
        button(
            "Lesson",
            "",
            act(Action::Open(Sheet::Lesson(step.technique))),
        )
    });
    // Whoever needs a hint for a single may not know the notation yet.
    let key = step
        .filter(|step| step.rating.level() <= Level::Medium)
        .and_then(|step| step.place)
        .map(|place| {
            let (cell, row, column) = (place.cell, place.cell.row() + 1, place.cell.column() + 1);
            view! { <p class="note">{format!("{cell} means row {row}, column {column}.")}</p> }
        });
    let lines = step.and_then(reasoning);
    let class = match card {
        Card::Solved => "card solved",
        _ if step.is_some() => "card reason",
        _ => "card",
    };
    view! {
        <section class=class aria-label="Coach">
            <Button label="Close" icon="close" class="bare" on_press=move || state.coach.close() />
            <div class="words" tabindex="0">
                {(!heading.is_empty()).then(|| view! { <h2>{heading}</h2> })}
                <p>{move || card.words(state)}</p>
                {key}
                {lines}
            </div>
            <div class="actions">{main} {lesson}</div>
        </section>
    }
}

fn reasoning(step: &Step) -> Option<impl IntoView + use<>> {
    let lines = step.explanation.lines.clone();
    let (count, shown) = (lines.len(), RwSignal::new(LINES_AT_ONCE));
    let line = |Line { depth, text }: &Line| view! { <li data-depth=*depth>{text.clone()}</li> };
    (count > 0).then(|| {
        view! {
            <ol>{move || lines.iter().take(shown.get()).map(line).collect_view()}</ol>
            <p hidden=move || { shown.get() >= count }>
                <Button label="Read on" class="link" on_press=move || *shown.write() += LINES_AT_ONCE />
            </p>
        }
    })
}
