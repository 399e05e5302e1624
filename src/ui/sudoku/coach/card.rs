//! What all of the coach's cards are made of.

use leptos::prelude::*;

use crate::rules::sudoku::Technique;
use crate::ui::notices::Notices;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::spotlight::Spotlight;
use crate::ui::sudoku::state::{Coach, Setting, Settings};
use crate::ui::widgets::{Button, PLAY_AREA, pass_focus};
use crate::ui::words::t;

/// The frame of whatever the coach says. The children are its words, then any `.actions`.
#[component]
pub fn CoachCard(#[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let coach: Coach = expect_context();
    on_cleanup(|| pass_focus(PLAY_AREA));
    view! {
        <section class=format!("card coach {class}") aria-label=t!(coach_name)>
            <Button label=t!(close) icon="close" class="bare" on_press=move || coach.move_on() />
            {children()}
        </section>
    }
}

/// The coach's spotlight, with coordinates only if the expert tools are on.
pub fn spotlight_for_reader() -> Spotlight {
    let (coach, settings): (Coach, Settings) = (expect_context(), expect_context());
    let is_expert = settings.is_on(Setting::ExpertTools);
    coach.spotlight.for_reader(is_expert)
}

#[component]
pub fn LessonButton(technique: Technique, #[prop(optional)] class: &'static str) -> impl IntoView {
    let command = Command::Learn(Address::Lesson(technique.into()));
    view! { <CommandButton command label=t!(coach_lesson) class /> }
}

/// For a step that has a chain in the notation of forums.
#[component]
pub fn CopyChain(chain: Option<String>) -> impl IntoView {
    let notices: Notices = expect_context();
    chain.map(|chain| {
        view! { <Button label=t!(coach_copy_chain) class="link" on_press=move || notices.copy(&chain) /> }
    })
}
