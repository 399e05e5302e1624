//! The card on which the coach speaks.

use leptos::prelude::*;

use crate::rules::sudoku::hint::{Hint, Line};
use crate::rules::sudoku::{Level, Step};
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::controls::Busy;
use crate::ui::sudoku::state::{Card, Coach, DialogKind};
use crate::ui::widgets::Button;

/// A long argument is laid out this many lines at a time, so that it does not stall the page.
const LINES_AT_ONCE: usize = 25;

#[component]
pub fn CoachPanel() -> impl IntoView {
    let coach: Coach = expect_context();
    view! {
        {move || coach.card.get().map(|card| view! { <CoachCard card /> })}
        <Busy job=coach.slot text="Thinking…" />
    }
}

#[component]
fn CoachCard(card: Card) -> impl IntoView {
    let coach: Coach = expect_context();
    let step = match &card {
        Card::Why(hint) if let Hint::Step(step) = &**hint => Some(&**step),
        _ => None,
    };
    let heading = match (&card, step) {
        (_, Some(step)) => Some(format!("{} · {}", step.technique, step.rating)),
        (Card::Where(_), _) => Some("Where to look".into()),
        (Card::Why(_) | Card::Mistakes(..), _) => Some("Not quite".into()),
        (Card::Note(_), _) => None,
    };
    let main = match card {
        Card::Where(_) => Some(("Explain", Command::Hint)),
        Card::Why(_) => Some(("Apply", Command::Hint)),
        Card::Mistakes(..) => Some((Command::Rewind.label(), Command::Rewind)),
        Card::Note(_) => None,
    };
    let lesson = step.map(|step| Command::Open(DialogKind::Lesson(step.technique)));
    // Whoever needs a hint for a single may not know the notation yet.
    let key = step
        .filter(|step| step.rating.level() <= Level::Medium)
        .and_then(|step| step.place)
        .map(|place| {
            let (cell, row, column) = (place.cell, place.cell.row() + 1, place.cell.column() + 1);
            view! { <p class="note">{format!("{cell} means row {row}, column {column}.")}</p> }
        });
    let lines = step.and_then(reasoning);
    view! {
        <section class="card" class:reason=step.is_some() aria-label="Coach">
            <Button label="Close" icon="close" class="bare" on_press=move || coach.move_on() />
            <div class="words" tabindex="0">
                {heading.map(|heading| view! { <h2>{heading}</h2> })}
                <p>{card.words()}</p>
                {key}
                {lines}
            </div>
            <div class="actions">
                {main
                    .map(|(label, command)| {
                        view! { <CommandButton command label class="primary" /> }
                    })} {lesson.map(|command| view! { <CommandButton command label="Lesson" /> })}
            </div>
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
                <Button
                    label="Read on"
                    class="link"
                    on_press=move || *shown.write() += LINES_AT_ONCE
                />
            </p>
        }
    })
}
