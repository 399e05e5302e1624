//! The daily puzzles, day by day.

use leptos::prelude::*;

use crate::storage::Results;
use crate::ui::sudoku::state::{Dialogs, NewPuzzle, ResultsState};
use crate::ui::today::today;
use crate::ui::widgets::Calendar;
use crate::ui::words::t;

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
    let level = new_puzzle.level.get_untracked();
    view! {
        <Calendar today=today() solved on_pick=pick />
        <p class="note">{t!(daily_calendar_note, level)}</p>
    }
}
