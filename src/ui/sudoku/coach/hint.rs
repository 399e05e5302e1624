//! A hint: first where to look, then why.

use std::sync::Arc;

use leptos::prelude::*;

use super::card::{CoachCard, StepDetails};
use crate::rules::sudoku::{Hint, Step};
use crate::ui::sudoku::commands::{CoachCommand, Command, CommandButton};
use crate::ui::sudoku::state::{Card, Coach, OpenHint, Setting, Settings};
use crate::ui::sudoku::step::Sentence;
use crate::ui::words::{Translate, t};

#[component]
pub fn HintCard() -> impl IntoView {
    let coach: Coach = expect_context();
    let words = move || match coach.card.get()? {
        Card::Where(open) => Some(view! { <WhereToLook open /> }.into_any()),
        Card::Why(open) => Some(view! { <Why open /> }.into_any()),
        _ => None,
    };
    let is_explained = move || matches!(*coach.card.read(), Some(Card::Why(_)));
    let is_step = move || match &*coach.card.read() {
        Some(Card::Where(open) | Card::Why(open)) => matches!(open.hint, Hint::Step(_)),
        _ => false,
    };
    let go_on =
        |label: String| view! { <CommandButton command=Command::Hint label class="primary" /> };
    view! {
        <CoachCard>
            {words}
            <div class="actions">
                {move || go_on(if is_explained() { t!(coach_apply) } else { t!(coach_explain) })}
                <Show when=is_step>
                    <CommandButton command=Command::Coach(CoachCommand::AnotherHint) />
                </Show>
            </div>
        </CoachCard>
    }
}

#[component]
fn WhereToLook(open: Arc<OpenHint>) -> impl IntoView {
    let Coach { spotlight, .. } = expect_context();
    view! {
        <div class="words" tabindex="0">
            <h2>{t!(coach_where)}</h2>
            <p>
                <Sentence text=open.explanation.look.clone() spotlight />
            </p>
        </div>
    }
}

#[component]
fn Why(open: Arc<OpenHint>) -> impl IntoView {
    let Coach { spotlight, .. } = expect_context();
    let settings: Settings = expect_context();
    let heading = match &open.hint {
        Hint::Step(step) if untrack(|| settings.is_on(Setting::ExpertTools)) => {
            format!("{} · {}", step.technique.title().text(), step.rating)
        }
        Hint::Step(step) => step.technique.title().text(),
        Hint::IncompleteMarks(_) => t!(coach_incomplete_marks),
        _ => t!(coach_not_quite),
    };
    let body = match &open.hint {
        Hint::Step(step) => view! { <StepDetails step=Arc::new(Step::clone(step)) /> }.into_any(),
        _ => view! {
            <p>
                <Sentence text=open.explanation.reason.clone() spotlight />
                " "
                <Sentence text=open.explanation.conclusion.clone() spotlight />
            </p>
        }
        .into_any(),
    };
    view! {
        <div class="words" tabindex="0">
            <h2>{heading}</h2>
            {body}
        </div>
    }
}
