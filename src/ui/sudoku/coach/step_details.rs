use std::sync::Arc;

use leptos::prelude::*;

use crate::rules::sudoku::Step;
use crate::ui::notices::Notices;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::Coach;
use crate::ui::sudoku::step::{DrawingKey, StepExplanation};
use crate::ui::widgets::Button;

/// A step's words and key, with the ways to its lesson and to a forum.
#[component]
pub fn StepDetails(step: Arc<Step>) -> impl IntoView {
    let Coach { spotlight, .. } = expect_context();
    let notices: Notices = expect_context();
    let lesson = Command::Learn(Address::Lesson(step.technique.into()));
    let copy = step.explanation.eureka.clone().map(|chain| {
        view! { <Button label="Copy chain" class="link" on_press=move || notices.copy(&chain) /> }
    });
    view! {
        <StepExplanation step=step.clone() spotlight />
        <DrawingKey step />
        <p class="further">
            <CommandButton command=lesson label="Lesson" class="link" />
            {copy}
        </p>
    }
}
