//! The parts of the Sudoku page, and the events that belong to all of it.

use leptos::ev;
use leptos::prelude::*;

use super::board::Stage;
use super::coach::{CoachDrawing, CoachPanel};
use super::commands::{Commands, SettingSwitch};
use super::controls::{
    Busy, DailyOffer, Keys, Pad, PuzzleMenu, SetUp, SetUpTools, Solved, StatusBar, TintPalette,
    UndecidedMarks,
};
use super::dialogs::OpenDialogs;
use super::files::{self, CollectionList, EarlierGame, NextPuzzle};
use super::picture::{CornersDialog, MarkCorners, PictureCheck, PictureOverlay};
use super::shortcuts;
use super::state::{PictureState, Selection, Setting, SudokuState, clock};
use crate::rules::sudoku::lines::mark_grid;
use crate::ui::events::{is_within, on_window};
use crate::ui::lazy::lazy_view;
use crate::ui::widgets::{Alert, PLAY_AREA, pass_focus};
use crate::ui::words::t;

/// A press on anything else is a press on the background.
const KEEPS_SELECTION: &str =
    ".stage, .pad, .card, .set-up, button, label, select, input, dialog, .tap-shield";

#[component]
pub fn Sudoku() -> impl IntoView {
    let state: SudokuState = expect_context();
    let SudokuState {
        game,
        selection,
        settings,
        menu,
        loader,
        errors,
        ..
    } = state;
    let pictures: PictureState = expect_context();
    let commands = Commands::new(state);
    provide_context(commands);

    clock::run(game);
    settings.apply_text_size();
    files::accept_drops_pastes_and_links();
    shortcuts::listen(commands, state);
    on_window(ev::pointerdown, move |event| {
        if !is_within(&event, KEEPS_SELECTION) {
            selection.change(Selection::cleared);
        }
    });

    let keys = Memo::new(move |_| Keys::for_now(&state));
    // A phone has room for one of these at a time. See style/sudoku/layout.css.
    let view = Memo::new(move |_| match keys.get() {
        _ if menu.is_open() => "menu",
        None if game.status().is_blank => "welcome",
        _ => "game",
    });
    Effect::watch(move || view.get(), |_, _, _| pass_focus(PLAY_AREA), false);
    let side = move || selection.layout().side();
    // The pad is arranged by it. See style/sudoku/pad.css.
    let key_count = move || match side() {
        ..9 => Some("few"),
        9 => None,
        _ => Some("many"),
    };
    view! {
        <div
            class="sudoku"
            class:expert=move || settings.is_on(Setting::ExpertTools)
            class:left-handed=move || settings.is_on(Setting::LeftHanded)
            class:digit-first=move || keys.get() == Some(Keys::DigitFirst)
            data-keys=key_count
            style=("--size", move || side().to_string())
            style=("--half", move || side().div_ceil(2).to_string())
            style=("--mark-columns", move || mark_grid(&selection.layout()).1.to_string())
            data-view=view
        >
            <StatusBar />
            <Stage doubtful=pictures
                .doubtful>
                {lazy_view!(Tools, PictureOverlay)} {lazy_view!(Tools, UndecidedMarks)}
                {lazy_view!(Tools, CoachDrawing)}
            </Stage>
            <Pad keys />
            <div class="panel">
                <SettingSwitch setting=Setting::ShowCandidates />
                <Alert message=errors.message />
                {lazy_view!(Tools, MarkCorners)}
                <Busy job=loader.slot text=t!(board_fetching) />
                <TintPalette />
                {lazy_view!(Tools, CoachPanel)}
                <DailyOffer />
                <Solved>{lazy_view!(Tools, NextPuzzle)}</Solved>
                <EarlierGame />
                <SetUp>{lazy_view!(Tools, PictureCheck)} {lazy_view!(Tools, SetUpTools)}</SetUp>
                {lazy_view!(Tools, CollectionList)}
            </div>
            <PuzzleMenu />
            <OpenDialogs />
            {lazy_view!(Tools, CornersDialog)}
        </div>
    }
}
