//! The page of the course that the address asks for.

use leptos::prelude::*;

use super::drill::DrillPage;
use super::lesson::Lesson;
use super::overview::Overview;
use crate::ui::route::{Page, Router};
use crate::ui::sudoku::address::Address;

#[component]
pub fn Course() -> impl IntoView {
    let router: Router = expect_context();
    let address =
        Memo::new(move |_| Address::parse(&router.payload(Page::Course).unwrap_or_default()));
    move || match address.get() {
        Some(Address::Lesson(topic)) => view! { <Lesson topic /> }.into_any(),
        Some(Address::Drill(technique)) => view! { <DrillPage technique /> }.into_any(),
        found => view! { <Overview is_stand_in=found.is_none() /> }.into_any(),
    }
}
