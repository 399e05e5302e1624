//! A lesson for each technique.

use leptos::prelude::*;

use crate::rules::sudoku::Technique;
use crate::rules::sudoku::game::{Game, Origin, Replacement, Snapshot};
use crate::ui::job::JobSlot;
use crate::ui::sudoku::state::{DialogKind, Dialogs, Loader};
use crate::ui::widgets::Button;
use crate::worker::jobs::sudoku::Teach;

/// A list item that leads to the technique's lesson.
#[component]
pub fn TechniqueRow(technique: Technique, detail: String) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    view! {
        <li>
            <button type="button" on:click=move |_| dialogs.open(DialogKind::Lesson(technique))>
                <span>{technique.name()}</span>
                <small>{format!(" {detail}")}</small>
            </button>
        </li>
    }
}

#[component]
pub fn Lessons() -> impl IntoView {
    let row = |&technique: &Technique| view! { <TechniqueRow technique detail=technique.rating().to_string() /> };
    view! { <ul class="rows">{Technique::ALL.iter().map(row).collect_view()}</ul> }
}

#[component]
pub fn LessonView(technique: Technique) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let loader: Loader = expect_context();
    let lesson = JobSlot::new().resource(move || Some(Teach(technique)));
    let practise = move || {
        if let Some(lesson) = lesson.get() {
            let title = format!("Practice: {}", lesson.technique);
            let snapshot = Snapshot {
                title,
                ..lesson.board().into()
            };
            loader.offer(Replacement::Fresh, Game::new(snapshot, Origin::Practice));
        }
    };
    view! {
        <p class="lesson">
            {move || lesson.get().map_or("One moment…".into(), |lesson| lesson.text)}
        </p>
        <div class="actions">
            <Button
                label="Practise it"
                class="primary"
                disabled=Signal::derive(move || lesson.read().is_none())
                on_press=practise
            />
            <Button label="All lessons" on_press=move || dialogs.open(DialogKind::Lessons) />
        </div>
    }
}
