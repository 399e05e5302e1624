//! Today: the day's puzzles, the next lesson, and the guessing games' daily rounds.

use leptos::prelude::*;

use super::small_games::{DailyRounds, SmallGames};
use crate::ui::drops::DroppedFiles;
use crate::ui::lazy::lazy_view;
use crate::ui::sudoku::{NextLesson, OtherKinds, SudokuToday, UnfinishedGame};
use crate::ui::widgets::{CameraButton, LoadButton, PLAY_AREA, pass_focus};
use crate::ui::words::t;

#[component]
pub fn TodayPage(games: ReadSignal<Option<SmallGames>>) -> impl IntoView {
    let dropped: DroppedFiles = expect_context();
    let on_pick = move |files| dropped.open(files);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    on_cleanup(|| pass_focus(PLAY_AREA));
    view! {
        <div class="page wide today">
            <SudokuToday />
            <OtherKinds />
            <section class="also">
                <h2>{t!(today_also)}</h2>
                <div class="agenda">
                    <UnfinishedGame />
                    <NextLesson />
                    {lazy_view!(Tools, DailyRounds, games: ReadSignal<Option<SmallGames>>)}
                </div>
            </section>
            <div class="actions even">
                <LoadButton on_pick />
                <CameraButton on_pick />
            </div>
        </div>
    }
}
