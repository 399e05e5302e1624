use std::sync::Arc;

use leptos::prelude::*;

use super::overlay::Badge;
use crate::rules::sudoku::Step;
use crate::rules::sudoku::hint::Symbol;
use crate::ui::words::Translate;
use crate::words::Message;

/// What each symbol in the step's drawing means.
#[component]
pub fn DrawingKey(#[prop(into)] step: Arc<Step>) -> impl IntoView {
    let entry = |(symbol, meaning): &(Symbol, Message)| {
        let sample = match *symbol {
            Symbol::Ring => view! { <circle class="ring" r="14" /> }.into_any(),
            Symbol::Mark(role) => view! { <Badge role /> }.into_any(),
            Symbol::Link { strong } => {
                let class = if strong { "strong" } else { "weak" };
                view! { <path class=class d="M-18 0h36" /> }.into_any()
            }
        };
        view! {
            <span>
                <svg class="drawing" viewBox="-18 -18 36 36">
                    {sample}
                </svg>
                {meaning.text()}
            </span>
        }
    };
    // The sentences tell a screen reader all that the drawing shows.
    view! {
        <p class="drawing-key" aria-hidden="true">
            {step.explanation.key.iter().map(entry).collect_view()}
        </p>
    }
}
