//! The daily puzzles, day by day.

use leptos::prelude::*;

use crate::rules::sudoku::game::Results;
use crate::ui::sudoku::state::{Dialogs, NewPuzzle, ResultsState};
use crate::ui::today::today;
use crate::ui::widgets::Calendar;

#[component]
pub fn DailyCalendar() -> impl IntoView {
    let results: ResultsState = expect_context();
    let new_puzzle: NewPuzzle = expect_context();
    let dialogs: Dialogs = expect_context();
    let solved = Memo::new(move |_| results.with(Results::solved_days).unwrap_or_default());
    let pick = move |date| {
        dialogs.close();
        new_puzzle.deal_daily(date);
    };
    let level = new_puzzle.level.get_untracked().title();
    view! {
        <Calendar today=today() solved on_pick=pick />
        <p class="note">
            {format!(
                "Pick a day to play its puzzle at your level, {level}. A solve at any level ticks the day, even later.",
            )}
        </p>
    }
}
