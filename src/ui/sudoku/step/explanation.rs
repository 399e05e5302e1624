//! A step in words, and the part of it that the reader is on.

use std::sync::Arc;

use leptos::prelude::*;

use crate::rules::sudoku::Step;
use crate::rules::sudoku::hint::{Explanation, Stage, Subject};
use crate::ui::widgets::Button;
use crate::ui::words::{Translate, t};
use crate::words::{Message, Span};

/// The part of a step that the reader is on.
#[derive(Clone, Copy, Default)]
pub struct Spotlight {
    /// 0 for the summary, then each link of a chain, then the summary again.
    page: RwSignal<usize>,
    /// What the name that was last touched stands for.
    pub(super) lit: RwSignal<Option<Subject>>,
}

impl Spotlight {
    /// Call it before showing another step.
    pub fn restart(self) {
        self.turn_to(0);
    }

    fn turn_to(self, page: usize) {
        self.page.set(page);
        self.lit.set(None);
    }

    pub(super) fn stage(self, explanation: &Explanation) -> Option<&Stage> {
        explanation.stages.get(self.page.get().checked_sub(1)?)
    }
}

/// The reason and the conclusion. A chain can also be read a link at a time.
#[component]
pub fn StepExplanation(
    #[prop(into)] step: Arc<Step>,
    spotlight: Spotlight,
    /// Whether the page has a Next of its own, so that the chain's buttons need other names.
    #[prop(optional)]
    beside_next: bool,
) -> impl IntoView {
    let links = step.explanation.stages.len();
    let words = move || {
        let explanation = &step.explanation;
        match spotlight.stage(explanation) {
            Some(stage) => view! { <Sentence text=stage.text.clone() spotlight /> }.into_any(),
            None => view! {
                <Sentence text=explanation.reason.clone() spotlight />
                " "
                <strong>
                    <Sentence text=explanation.conclusion.clone() spotlight />
                </strong>
            }
            .into_any(),
        }
    };
    view! {
        <div class="explanation">
            {(links > 0).then(|| view! { <Stepper links spotlight beside_next /> })}
            <p aria-live="polite" aria-atomic="true">
                {words}
            </p>
        </div>
    }
}

#[component]
fn Stepper(links: usize, spotlight: Spotlight, beside_next: bool) -> impl IntoView {
    let (previous, next) = if beside_next {
        (t!(step_link_before), t!(step_link_after))
    } else {
        (t!(step_previous), t!(step_next))
    };
    let page = spotlight.page;
    let caption = move || match page.get() {
        0 => t!(step_summary),
        page if page <= links => t!(step_page, number = page, total = links),
        _ => t!(step_conclusion),
    };
    let is_first = Signal::derive(move || page.get() == 0);
    let is_last = Signal::derive(move || page.get() > links);
    view! {
        <div class="stepper" role="group" aria-label=t!(step_chain)>
            <Button
                label=previous
                disabled=is_first
                on_press=move || spotlight.turn_to(page.get_untracked() - 1)
            />
            <span>{caption}</span>
            <Button
                label=next
                disabled=is_last
                on_press=move || spotlight.turn_to(page.get_untracked() + 1)
            />
        </div>
    }
}

/// Words whose names light what they stand for, when touched, pointed at or focused.
#[component]
pub fn Sentence(text: Message, spotlight: Spotlight) -> impl IntoView {
    let span = |Span { words, subject }: Span| {
        let subject = subject.as_deref().and_then(Subject::read);
        if subject.is_none() {
            return words.into_any();
        }
        let light = move || spotlight.lit.set(subject);
        let dim = move || _ = spotlight.lit.try_set(None);
        // A real button would not flow with the text, and would part from its full stop.
        view! {
            <span
                role="button"
                tabindex="0"
                class="name"
                on:click=move |_| light()
                on:focus=move |_| light()
                on:mouseenter=move |_| light()
                on:blur=move |_| dim()
                on:mouseleave=move |_| dim()
            >
                {words}
            </span>
        }
        .into_any()
    };
    text.spans().into_iter().map(span).collect_view()
}
