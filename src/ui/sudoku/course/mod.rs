//! The course: its chapters, a lesson, and a drill.

mod drill;
mod drill_state;
mod lesson;
mod overview;
mod parts;
mod progress;

use leptos::prelude::*;
pub use parts::{Heading, WorkedStep, leave};
pub use progress::{Suggestion, assess_mastery, stored_practice};

use self::drill::DrillPage;
use self::lesson::LessonPage;
use self::overview::Overview;
use crate::ui::route::{Page, Router};
use crate::ui::sudoku::address::Address;

/// The page of the course that the address asks for.
#[component]
pub fn Course() -> impl IntoView {
    let router: Router = expect_context();
    let practice = stored_practice();
    let address =
        Memo::new(move |_| Address::parse(&router.payload(Page::Course).unwrap_or_default()));
    move || match address.get() {
        Some(Address::Lesson(topic)) => view! { <LessonPage topic practice /> }.into_any(),
        Some(Address::Drill(technique)) => view! { <DrillPage technique practice /> }.into_any(),
        found => view! { <Overview practice is_stand_in=found.is_none() /> }.into_any(),
    }
}
