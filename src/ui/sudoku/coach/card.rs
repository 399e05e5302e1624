//! What all of the coach's cards are made of.

use std::sync::Arc;

use leptos::prelude::*;

use crate::rules::sudoku::Step;
use crate::ui::notices::Notices;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::Coach;
use crate::ui::sudoku::step::{DrawingKey, StepExplanation};
use crate::ui::widgets::{Button, PLAY_AREA, pass_focus};
use crate::ui::words::t;

/// The frame of whatever the coach says. The children are its `.words`, then any `.actions`.
#[component]
pub fn CoachCard(children: Children) -> impl IntoView {
    let coach: Coach = expect_context();
    on_cleanup(|| pass_focus(PLAY_AREA));
    view! {
        <section class="card coach" aria-label=t!(coach_name)>
            <Button label=t!(close) icon="close" class="bare" on_press=move || coach.move_on() />
            {children()}
        </section>
    }
}

/// A step's words and key, with the ways to its lesson and to a forum.
#[component]
pub fn StepDetails(step: Arc<Step>) -> impl IntoView {
    let Coach { spotlight, .. } = expect_context();
    let notices: Notices = expect_context();
    let lesson = Command::Learn(Address::Lesson(step.technique.into()));
    let copy = step.explanation.eureka.clone().map(|chain| {
        view! { <Button label=t!(coach_copy_chain) class="link" on_press=move || notices.copy(&chain) /> }
    });
    view! {
        <StepExplanation step=step.clone() spotlight />
        <DrawingKey step />
        <p class="further">
            <CommandButton command=lesson label=t!(coach_lesson) class="link" />
            {copy}
        </p>
    }
}
