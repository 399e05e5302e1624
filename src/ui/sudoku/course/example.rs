//! A step on a drawn board of its own.

use std::sync::Arc;

use leptos::prelude::*;

use crate::rules::sudoku::{Grid, Step};
use crate::ui::sudoku::step::{DrawingKey, Spotlight, StepDiagram, StepExplanation};

#[component]
pub fn WorkedStep(step: Step, givens: Grid) -> impl IntoView {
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
