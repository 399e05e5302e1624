//! The parts of the Sudoku page, and the events that belong to all of it.

use leptos::ev;
use leptos::prelude::*;

use super::board::{Stage, Zoom};
use super::coach::{CoachDrawing, CoachPanel};
use super::commands::Commands;
use super::controls::{
    BackToEditor, Busy, CardSlot, ClueLine, Keys, Pad, PuzzleMenu, PuzzleRow, SetUp, SetUpTools,
    SettersRules, StatusBar, TintPalette, UndecidedMarks, Welcome,
};
use super::dialogs::OpenDialogs;
use super::editor::Editor;
use super::files::{self, CollectionList, EarlierGame};
use super::finish::{Solved, TimeToBeat};
use super::picture::{CornersDialog, MarkCorners, PictureCheck, PictureOverlay};
use super::shortcuts;
use super::state::{PictureState, Selection, Setting, SudokuState, clock};
use crate::rules::sudoku::lines::mark_grid;
use crate::ui::effects::watch;
use crate::ui::events::{is_within, on_window};
use crate::ui::lazy::lazy_view;
use crate::ui::widgets::{Alert, PLAY_AREA, pass_focus};
use crate::ui::words::t;

/// A press on anything else is a press on the background.
const KEEPS_SELECTION: &str = ".stage, .tools, .keypad, .card, .set-up, .clue-line, .editor, .menu, button, label, \
    select, input, dialog, .tap-shield";

#[component]
pub fn Sudoku() -> impl IntoView {
    let state: SudokuState = expect_context();
    let SudokuState {
        game,
        selection,
        settings,
        menu,
        errors,
        ..
    } = state;
    let pictures: PictureState = expect_context();
    let commands = Commands::new(state);
    provide_context(commands);

    clock::run(game, settings);
    settings.apply_text_size();
    files::accept_drops_pastes_and_links();
    shortcuts::listen(commands, state);
    on_window(ev::pointerdown, move |event| {
        if !is_within(&event, KEEPS_SELECTION) {
            selection.change(Selection::cleared);
        }
    });
    // On a phone the menu would hide these.
    game.on_open(move || menu.close());
    watch(
        move || errors.message.track(),
        move |(), _| menu.close(),
        false,
    );

    let is_editing = state.set_up.is_editing;
    let keys = Memo::new(move |_| Keys::for_now(&state));
    let is_welcome = Memo::new(move |_| {
        game.status().is_blank && selection.focus().is_none() && !is_editing.get()
    });
    watch(
        move || is_welcome.get(),
        |_, _| pass_focus(PLAY_AREA),
        false,
    );
    let zoom = Zoom::new(&state);
    let doubtful = pictures.doubtful;
    let side = move || selection.layout().side();
    let has_many_keys = move || side() > 9;
    view! {
        <div
            class="sudoku"
            class:expert=move || settings.is_on(Setting::ExpertTools)
            class:left-handed=move || settings.is_on(Setting::LeftHanded)
            class:digit-first=move || keys.get() == Some(Keys::DigitFirst)
            class:editing=is_editing
            class:checking=move || pictures.is_checking()
            class:many-keys=has_many_keys
            style=("--size", move || side().to_string())
            style=("--half", move || side().div_ceil(2).to_string())
            style=("--mark-columns", move || mark_grid(&selection.layout()).1.to_string())
        >
            <PuzzleMenu is_welcome />
            <StatusBar />
            <Stage doubtful zoom>
                {lazy_view!(Tools, PictureOverlay)}
                {lazy_view!(Tools, UndecidedMarks)}
                {lazy_view!(Tools, CoachDrawing)}
            </Stage>
            <Desk keys is_welcome zoom />
            <PuzzleRow />
            <OpenDialogs />
            {lazy_view!(Tools, CornersDialog)}
        </div>
    }
}

/// The room beside or under the board: the pad, and all that comes and goes. See
/// style/sudoku/layout.css.
#[component]
fn Desk(keys: Memo<Option<Keys>>, is_welcome: Memo<bool>, zoom: Zoom) -> impl IntoView {
    let state: SudokuState = expect_context();
    let SudokuState {
        menu,
        loader,
        errors,
        ..
    } = state;
    let card = CardSlot::new(&state);
    let has_clues = Memo::new(move |_| {
        let (status, layout) = (state.game.status(), state.selection.layout());
        status.takes_moves && status.is_started && layout.has_clues_to_read()
    });
    view! {
        <div
            class="desk"
            class:welcoming=is_welcome
            class:card-behind=move || card.is_behind()
            data-card=move || card.kind()
        >
            {move || match state.set_up.is_editing.get() {
                true => lazy_view!(Editor, Editor, zoom: Zoom),
                false => view! { <Pad keys card zoom /> }.into_any(),
            }}
            <div class="strip">
                {move || has_clues.get().then(|| lazy_view!(Tools, ClueLine))}
                <Alert message=errors.message /> {lazy_view!(Tools, MarkCorners)} <TintPalette />
                {lazy_view!(Tools, TimeToBeat)} <EarlierGame /> {lazy_view!(Tools, BackToEditor)}
                <SetUp>{lazy_view!(Tools, PictureCheck)} {lazy_view!(Tools, SetUpTools)}</SetUp>
            </div>
            <div class="panel">{lazy_view!(Tools, CoachPanel)} <Solved /></div>
            <div class="lists">
                <Welcome is_welcome />
                {move || {
                    (has_clues.get() && menu.is_wide()).then(|| lazy_view!(Tools, SettersRules))
                }}
                {lazy_view!(Tools, CollectionList)}
            </div>
            <Busy job=loader.slot text=t!(board_fetching) />
        </div>
    }
}
