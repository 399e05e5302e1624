//! The course. Its path and its lessons' words are a small part of the code, and show at once. All
//! that needs a board or the player's games follows in [`Part::Practice`](crate::ui::lazy::Part).

mod answers;
mod drill;
mod drill_state;
mod example;
mod first_moves;
mod heading;
mod lesson;
mod next_lesson;
mod path;
mod progress;

pub use example::WorkedStep;
pub use heading::{Heading, leave};
use leptos::prelude::*;
pub use next_lesson::{CourseProgress, NextLesson};
pub use progress::{Suggestion, assess_mastery, stored_practice};

use self::drill::DrillPage;
use self::first_moves::FirstMovesPage;
use self::lesson::LessonPage;
use self::path::Path;
use crate::rules::sudoku::course::{Practice, Topic};
use crate::ui::lazy::{Part, lazy_view};
use crate::ui::route::{Page, Router};
use crate::ui::sudoku::address::Address;
use crate::ui::words::t;

/// The page of the course that the address asks for.
#[component]
pub fn Course(
    /// Whether the context has the Sudoku game and its settings, which come after the first paint.
    has_game: Signal<bool>,
) -> impl IntoView {
    let router: Router = expect_context();
    let practice = stored_practice();
    let is_ready = Memo::new(move |_| has_game.get() && Part::Practice.is_here());
    let address =
        Memo::new(move |_| Address::parse(&router.payload(Page::Course).unwrap_or_default()));
    move || match address.get() {
        Some(Address::Lesson(topic)) => view! { <LessonPage topic practice is_ready /> }.into_any(),
        Some(Address::Drill(_)) if !is_ready.get() => {
            view! { <p class="page-loading">{t!(page_loading)}</p> }.into_any()
        }
        Some(Address::Drill(Topic::Rules)) => {
            lazy_view!(Practice, FirstMovesPage, practice: RwSignal<Practice>)
        }
        Some(Address::Drill(topic)) => {
            lazy_view!(Practice, DrillPage, topic: Topic, practice: RwSignal<Practice>)
        }
        found => view! { <Path practice is_ready is_stand_in=found.is_none() /> }.into_any(),
    }
}
