//! The ways in for a puzzle: the file picker, a drop, a paste and a link.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use web_sys::{DataTransfer, File};

use super::loading::FileLoader;
use crate::browser::files;
use crate::rules::sudoku::challenge::Challenge;
use crate::rules::sudoku::game::Replacement;
use crate::rules::sudoku::snapshot::Snapshot;
use crate::ui::drops::DroppedFiles;
use crate::ui::events::{is_within, on_window};
use crate::ui::lazy::lazy;
use crate::ui::route::{Page, Router};
use crate::ui::sudoku::state::SudokuState;
use crate::ui::widgets::LoadButton;
use crate::ui::words::Translate;

/// A drop-down takes keys, but no pasted text.
const TAKES_PASTE: &str = "dialog, textarea, input:not([type=file], [type=checkbox])";

/// Lets a key open the picker too.
#[derive(Clone, Copy)]
pub struct Picker(NodeRef<html::Input>);

impl Picker {
    pub fn new() -> Self {
        Self(NodeRef::new())
    }

    pub fn open(self) {
        if let Some(input) = self.0.get_untracked() {
            input.click();
        }
    }
}

#[component]
pub fn PickerButton(picker: Picker) -> impl IntoView {
    let loader = FileLoader::from_context();
    let on_pick = move |files| load(loader, String::new(), files);
    view! { <LoadButton on_pick input=picker.0 /> }
}

pub fn accept_drops_pastes_and_links() {
    let loader = FileLoader::from_context();
    let (state, router): (SudokuState, Router) = (expect_context(), expect_context());
    router.on_link(Page::Sudoku, move |payload| {
        spawn_local(open_link(payload.to_owned(), state, router));
    });
    load(
        loader,
        String::new(),
        expect_context::<DroppedFiles>().take(),
    );
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| {
        event.prevent_default();
        load_transfer(loader, event.data_transfer());
    });
    on_window(ev::paste, move |event| {
        if !is_within(&event, TAKES_PASTE) {
            load_transfer(loader, event.clipboard_data());
        }
    });
}

fn load_transfer(loader: FileLoader, data: Option<DataTransfer>) {
    if let Some(data) = data {
        let text = data.get_data("text").unwrap_or_default();
        load(loader, text, files::listed(data.files()));
    }
}

fn load(loader: FileLoader, text: String, files: Vec<File>) {
    let load = lazy!(Tools, |loader: FileLoader,
                             text: String,
                             files: Vec<File>| {
        loader.load(text, files);
    });
    if !text.is_empty() || !files.is_empty() {
        load(loader, text, files);
    }
}

/// The link stays in the address until it is answered for, so that a reload does not lose it.
async fn open_link(payload: String, state: SudokuState, router: Router) {
    match Snapshot::from_link(&payload) {
        _ if Challenge::is_link(&payload) => {
            let accept = lazy!(Tools, async |link: String, state: SudokuState| {
                match Challenge::from_link(&link) {
                    Ok(challenge) => state.loader.accept(&challenge).await,
                    Err(error) => state.errors.show(error.message().text()),
                }
            });
            accept(payload.clone(), state).await;
        }
        Ok(snapshot) if state.loader.may_replace(Replacement::Loaded).await => {
            state.game.begin(snapshot.into());
        }
        Ok(_) => {}
        Err(error) => state.errors.show(error.message().text()),
    }
    if untrack(|| router.payload(Page::Sudoku)) == Some(payload) {
        router.forget_link();
    }
}
