//! What the pages of the course share with the review.

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use crate::rules::sudoku::{Cells, Step};
use crate::ui::sudoku::step::{DrawingKey, Spotlight, StepDiagram, StepExplanation};
use crate::ui::widgets::absorb_second_tap;

/// For a link to another page, where the second half of a double tap would press something else.
pub fn leave(click: MouseEvent) {
    absorb_second_tap(&click);
}

/// It takes the focus when it appears, as the top of a newly loaded page would.
#[component]
pub fn Heading(
    title: String,
    /// The label and the address of the link that leads back.
    back: (String, String),
    /// A line under the title.
    #[prop(optional, into)]
    note: Signal<String>,
) -> impl IntoView {
    let node = NodeRef::<html::H2>::new();
    Effect::new(move || {
        if let Some(heading) = node.get() {
            let _ = heading.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let (label, href) = back;
    view! {
        <div class="heading">
            <a href=href data-icon="earlier" on:click=leave>
                {label}
            </a>
            <h2 node_ref=node tabindex="-1">
                {title}
            </h2>
            <p class="note">{note}</p>
        </div>
    }
}

/// A step on a drawn board of its own.
#[component]
pub fn WorkedStep(step: Step, givens: Cells) -> impl IntoView {
    let spotlight = Spotlight::default();
    let step = Arc::new(step);
    view! {
        <div class="worked-step">
            <StepDiagram step=step.clone() givens spotlight />
            <StepExplanation step=step.clone() spotlight />
            <DrawingKey step />
        </div>
    }
}
