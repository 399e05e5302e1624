//! A lesson for each technique.

use leptos::prelude::*;

use super::Sheet;
use crate::rules::sudoku::Technique;
use crate::rules::sudoku::course::Lesson;
use crate::rules::sudoku::game::Snapshot;
use crate::ui::lane::Lane;
use crate::ui::sudoku::state::{State, use_state};
use crate::ui::widgets::Button;
use crate::worker::jobs::sudoku::Teach;

/// A list item that leads to the technique's lesson.
pub fn technique_row(state: State, technique: Technique, detail: String) -> impl IntoView {
    view! {
        <li>
            <button type="button" on:click=move |_| state.sheet.set(Some(Sheet::Lesson(technique)))>
                <span>{technique.name()}</span>
                <small>{format!(" {detail}")}</small>
            </button>
        </li>
    }
}

#[component]
pub fn Lessons() -> impl IntoView {
    let state = use_state();
    let row =
        |&technique: &Technique| technique_row(state, technique, technique.rating().to_string());
    view! { <ul class="rows">{Technique::ALL.iter().map(row).collect_view()}</ul> }
}

#[component]
pub fn LessonView(technique: Technique) -> impl IntoView {
    let state = use_state();
    let lesson = RwSignal::new(None::<Lesson>);
    Lane::new().run(&Teach(technique), move |taught| lesson.set(Some(taught)));
    let practise = move || {
        if let Some(lesson) = lesson.get() {
            let title = format!("Practice: {}", lesson.technique);
            state.offer(Snapshot {
                title,
                ranked: false,
                ..lesson.board().into()
            });
        }
    };
    view! {
        <p class="lesson">{move || lesson.get().map_or("One moment…".into(), |lesson| lesson.text)}</p>
        <div class="actions">
            <Button label="Practise it" class="primary" disabled=Signal::derive(move || lesson.read().is_none()) on_press=practise />
            <Button label="All lessons" on_press=move || state.sheet.set(Some(Sheet::Lessons)) />
        </div>
        <p class="note">{move || lesson.get().map(|lesson| format!("Practice puts a position on the board. Its next step: {}.", lesson.technique))}</p>
    }
}
