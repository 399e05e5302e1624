//! A step in words.

use std::sync::Arc;

use leptos::prelude::*;

use super::spotlight::Spotlight;
use crate::rules::sudoku::Step;
use crate::rules::sudoku::hint::Subject;
use crate::ui::widgets::Button;
use crate::ui::words::Translate;
use crate::words::{Message, Span};

/// The reason and the conclusion. A chain can also be read a link at a time.
#[component]
pub fn StepExplanation(
    #[prop(into)] step: Arc<Step>,
    spotlight: Spotlight,
    /// Other names for the chain's two buttons, on a page that has a Next of its own.
    #[prop(default = ["Previous", "Next"])]
    labels: [&'static str; 2],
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
            {(links > 0).then(|| view! { <Stepper links spotlight labels /> })}
            <p aria-live="polite" aria-atomic="true">
                {words}
            </p>
        </div>
    }
}

#[component]
fn Stepper(links: usize, spotlight: Spotlight, labels: [&'static str; 2]) -> impl IntoView {
    let page = spotlight.page;
    let caption = move || match page.get() {
        0 => "Summary".into(),
        page if page <= links => format!("{page} of {links}"),
        _ => "Conclusion".into(),
    };
    let is_first = Signal::derive(move || page.get() == 0);
    let is_last = Signal::derive(move || page.get() > links);
    view! {
        <div class="stepper" role="group" aria-label="The chain, a link at a time">
            <Button
                label=labels[0]
                disabled=is_first
                on_press=move || spotlight.turn_to(page.get_untracked() - 1)
            />
            <span>{caption}</span>
            <Button
                label=labels[1]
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
