//! The parts of the Sudoku page, and the events that belong to all of it.

use leptos::ev;
use leptos::prelude::*;

use super::board::Stage;
use super::coach::{CoachDrawing, CoachPanel};
use super::commands::Commands;
use super::controls::{
    Busy, DailyOffer, Keys, Pad, PuzzleMenu, SetUp, SetUpTools, SettingSwitch, Solved, StatusBar,
    TintPalette, UndecidedMarks,
};
use super::dialogs::OpenDialogs;
use super::files::{self, CollectionList, EarlierGame, NextPuzzle};
use super::picture::{CornersDialog, MarkCorners, PictureCheck, PictureOverlay};
use super::shortcuts;
use super::state::{PictureState, Selection, Setting, SudokuState, clock};
use crate::ui::events::{is_within, on_window};
use crate::ui::widgets::{Alert, PLAY_AREA, pass_focus};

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
        None if game.outline().is_blank => "welcome",
        _ => "game",
    });
    Effect::watch(move || view.get(), |_, _, _| pass_focus(PLAY_AREA), false);
    view! {
        <div
            class="sudoku"
            class:expert=move || settings.is_on(Setting::ExpertTools)
            class:left-handed=move || settings.is_on(Setting::LeftHanded)
            class:digit-first=move || keys.get() == Some(Keys::DigitFirst)
            data-view=view
        >
            <StatusBar />
            <Stage doubtful=pictures.doubtful>
                <PictureOverlay />
                <UndecidedMarks />
                <CoachDrawing />
            </Stage>
            <Pad keys />
            <div class="panel">
                <SettingSwitch setting=Setting::ShowCandidates />
                <Alert message=errors.message />
                <MarkCorners />
                <Busy job=loader.slot text="Getting the puzzle…" />
                <TintPalette />
                <CoachPanel />
                <DailyOffer />
                <Solved>
                    <NextPuzzle />
                </Solved>
                <EarlierGame />
                <SetUp>
                    <PictureCheck />
                    <SetUpTools />
                </SetUp>
                <CollectionList />
            </div>
            <PuzzleMenu />
            <OpenDialogs />
            <CornersDialog />
        </div>
    }
}
