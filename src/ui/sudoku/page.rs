//! The parts of the Sudoku page, and the events that belong to all of it.

use leptos::ev;
use leptos::prelude::*;

use super::board::Stage;
use super::coach::{CoachPanel, HintOverlay};
use super::commands::Commands;
use super::controls::{PuzzleMenu, StatusBar, Tools};
use super::dialogs::OpenDialogs;
use super::files::{self, CollectionList};
use super::shortcuts;
use super::state::{Errors, Selection, SelectionState, clock};
use crate::ui::events::{is_within, on_window};
use crate::ui::widgets::Alert;

/// A press on anything else is a press on the background.
const KEEPS_SELECTION: &str = ".stage, .controls, button, label, select, input, dialog";

#[component]
pub fn Sudoku() -> impl IntoView {
    let commands = Commands::new(expect_context());
    provide_context(commands);
    let selection: SelectionState = expect_context();
    let errors: Errors = expect_context();

    clock::run(expect_context());
    files::accept_drops_pastes_and_links();
    shortcuts::listen(commands, selection, expect_context());
    on_window(ev::pointerdown, move |event| {
        if !is_within(&event, KEEPS_SELECTION) {
            selection.change(Selection::cleared);
        }
    });

    view! {
        <div class="sudoku">
            <StatusBar />
            <Stage>
                <HintOverlay />
            </Stage>
            <Tools>
                <CoachPanel />
            </Tools>
            <CollectionList />
            <PuzzleMenu />
            <Alert message=errors.message />
            <OpenDialogs />
        </div>
    }
}
