//! A step in words.

use std::sync::Arc;

use leptos::prelude::*;

use crate::rules::sudoku::Step;
use crate::rules::sudoku::hint::{Explanation, Subject};
use crate::ui::sudoku::spotlight::Spotlight;
use crate::ui::widgets::Button;
use crate::ui::words::{Translate, t};
use crate::words::{Message, Span};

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
        let why = &step.explanation;
        let is_summary = spotlight.stage(why).is_none();
        let end = is_summary.then(|| view! { <strong>{conclusion(why, spotlight)}</strong> });
        (reason(why, spotlight), t!(list_sentences), end)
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

/// The summary, or the link that is being read.
pub fn reason(why: &Explanation, spotlight: Spotlight) -> AnyView {
    let (named, plain, squares) = match spotlight.stage(why) {
        Some(stage) => (&stage.text, &stage.plain, &stage.legend),
        None => (&why.reason, &why.plain.reason, &why.legend),
    };
    (legend(squares.as_ref()), told(named, plain, spotlight)).into_any()
}

/// Tells a screen reader which squares the words point at.
pub fn legend(squares: Option<&Message>) -> Option<AnyView> {
    let words = squares?.text() + &t!(list_sentences);
    Some(view! { <span class="unseen">{words}</span> }.into_any())
}

pub fn conclusion(why: &Explanation, spotlight: Spotlight) -> AnyView {
    told(&why.conclusion, &why.plain.conclusion, spotlight)
}

/// One thought, in the form that suits the reader.
pub fn told(named: &Message, plain: &Message, spotlight: Spotlight) -> AnyView {
    if !spotlight.is_plain || named == plain {
        let name = move |(words, subject)| name(words, subject, spotlight);
        return spotlight.spans(named).map(name).collect_view().into_any();
    }
    // A board of shapes or colours has them in its hints too.
    let part = |Span { words, subject }| match subject.as_ref() == Some(&words) {
        true => view! { <span class="as-symbol">{words}</span> }.into_any(),
        false => words.into_any(),
    };
    let parts = plain.clone().naming_digits().spans();
    view! {
        <span aria-hidden="true">{parts.into_iter().map(part).collect_view()}</span>
        <span class="unseen">{spotlight.spoken(named)}</span>
    }
    .into_any()
}

#[component]
fn Stepper(links: usize, spotlight: Spotlight, beside_next: bool) -> impl IntoView {
    let (previous, next) = if beside_next {
        (t!(step_link_before), t!(step_link_after))
    } else {
        (t!(step_previous), t!(step_next))
    };
    let caption = move || match spotlight.page() {
        0 => t!(step_summary),
        page if page <= links => t!(step_page, number = page, total = links),
        _ => t!(step_conclusion),
    };
    let is_first = Signal::derive(move || spotlight.page() == 0);
    let is_last = Signal::derive(move || spotlight.page() > links);
    view! {
        <div class="stepper" role="group" aria-label=t!(step_chain)>
            <Button
                label=previous
                disabled=is_first
                on_press=move || spotlight.turn_to(untrack(|| spotlight.page()) - 1)
            />
            <span>{caption}</span>
            <Button
                label=next
                disabled=is_last
                on_press=move || spotlight.turn_to(untrack(|| spotlight.page()) + 1)
            />
        </div>
    }
}

/// Words that light what they stand for, if anything, when touched, pointed at or focused.
fn name(words: String, subject: Option<Subject>, spotlight: Spotlight) -> AnyView {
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
}
