//! A hint: first where to look, then why. Its conclusion and its buttons are always in view, and
//! the rest is paged.

use std::sync::Arc;

use leptos::prelude::*;

use super::card::{CoachCard, CopyChain, LessonButton, spotlight_for_reader};
use super::pages::{Paged, Pager, Pages};
use crate::rules::sudoku::hint::Explanation;
use crate::rules::sudoku::{Hint, Step};
use crate::ui::effects::effect;
use crate::ui::sudoku::commands::{CoachCommand, Command, CommandButton};
use crate::ui::sudoku::spotlight::Spotlight;
use crate::ui::sudoku::state::{Card, Coach, OpenHint, Setting, Settings};
use crate::ui::sudoku::step::{DrawingKey, conclusion, legend, reason, told};
use crate::ui::words::{Translate, t};

/// A conclusion that names more candidates would leave no room for its reason.
const MOST_REMOVALS_IN_VIEW: usize = 4;

#[component]
pub fn HintCard() -> impl IntoView {
    let coach: Coach = expect_context();
    let settings: Settings = expect_context();
    let explained = move || match coach.card.get()? {
        Card::Why(open) => Some(open),
        _ => None,
    };
    let step = move || Some(step_of(&*explained()?)?.clone());
    let links = Signal::derive(move || explained().map_or(0, |open| open.explanation.stages.len()));
    let pages = Pages::default();
    effect(move || {
        // Each of these changes the words, or their room.
        coach.card.track();
        _ = (coach.spotlight.page(), settings.is_on(Setting::LargeText));
        pages.restart();
    });

    let heading = move || explained().map_or_else(|| t!(coach_where), |open| title(&open.hint));
    let words = move || {
        let spotlight = spotlight_for_reader();
        Some(match coach.card.get()? {
            Card::Where(open) => {
                let Explanation { look, plain, .. } = &open.explanation;
                let squares = legend(open.explanation.focus_legend.as_ref());
                view! { <p>{squares} {told(look, &plain.look, spotlight)}</p> }.into_any()
            }
            Card::Why(open) => view! { <Why open spotlight /> }.into_any(),
            _ => return None,
        })
    };
    let ending = move || {
        let open = explained()?;
        let is_expert = settings.is_on(Setting::ExpertTools) && !has_long_conclusion(&open);
        let words = conclusion(&open.explanation, coach.spotlight.for_reader(is_expert));
        Some(view! { <p class="conclusion">{words}</p> })
    };
    let is_step = move || match &*coach.card.read() {
        Some(Card::Where(open) | Card::Why(open)) => step_of(open).is_some(),
        _ => false,
    };
    let go_on = move || {
        let label = explained().map_or_else(|| t!(coach_explain), |_| t!(coach_apply));
        view! { <CommandButton command=Command::Hint label class="primary" /> }
    };
    view! {
        <CoachCard class="hint">
            <div class="top">
                <h2>{heading}</h2>
                <Pager pages spotlight=coach.spotlight links />
            </div>
            <Paged pages>{words}</Paged>
            {ending}
            {move || step().map(|step| view! { <DrawingKey step /> })}
            <div class="actions">
                {go_on} <Show when=is_step>
                    <CommandButton command=Command::Coach(CoachCommand::AnotherHint) />
                </Show>
                {move || step().map(|step| view! { <LessonButton technique=step.technique /> })}
            </div>
        </CoachCard>
    }
}

fn step_of(open: &OpenHint) -> Option<&Step> {
    match &open.hint {
        Hint::Step(step) => Some(step),
        _ => None,
    }
}

fn has_long_conclusion(open: &OpenHint) -> bool {
    step_of(open).is_some_and(|step| step.remove.len() > MOST_REMOVALS_IN_VIEW)
}

fn title(hint: &Hint) -> String {
    match hint {
        Hint::Step(step) if spotlight_for_reader().is_plain => step.technique.title().text(),
        Hint::Step(step) => format!("{} · {}", step.technique.title().text(), step.rating),
        Hint::IncompleteMarks(_) => t!(coach_incomplete_marks),
        _ => t!(coach_not_quite),
    }
}

#[component]
fn Why(open: Arc<OpenHint>, spotlight: Spotlight) -> impl IntoView {
    let for_experts = step_of(&open).filter(|_| !spotlight.is_plain).map(|step| {
        let why = &open.explanation;
        let in_full = has_long_conclusion(&open).then(|| conclusion(why, spotlight));
        let (step, chain) = (step.clone(), why.eureka.clone());
        view! {
            <p>{in_full}</p>
            <CopyChain chain />
            <DrawingKey step />
        }
    });
    view! {
        <p aria-live="polite" aria-atomic="true">
            {move || reason(&open.explanation, spotlight)}
        </p>
        <div hidden=move || spotlight.page() != 0>{for_experts}</div>
    }
}
