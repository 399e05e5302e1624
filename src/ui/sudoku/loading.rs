//! The ways in for a puzzle: the picker, a drop, a paste and a link.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Event, File, HtmlElement, HtmlInputElement,
};

use super::collection;
use super::keyboard::{TAKES_TEXT, is_within};
use super::state::{Signals, State, use_state};
use crate::browser::files;
use crate::rules::sudoku::format::MAX_BYTES;
use crate::rules::sudoku::game::Snapshot;
use crate::ui::route::Page;
use crate::ui::shell::listen;
use crate::ui::shell::on_link;
use crate::worker::jobs::files::{Contents, ReadFile};

const PICKER: &str = "picker";

impl Signals {
    fn load_file(&'static self, file: File) {
        let source = format!("“{}”", file.name());
        files::upload(file, MAX_BYTES, move |bytes| match bytes {
            Ok(bytes) => self.load(bytes, source),
            Err(error) => self.fail(&format_args!("{source} was not loaded. {error}")),
        });
    }

    pub fn load_text(&'static self, text: String) {
        self.load(text.into_bytes(), "The text".into());
    }

    fn load_transfer(&'static self, data: &DataTransfer) {
        if let Some(file) = data.files().and_then(|files| files.get(0)) {
            self.load_file(file);
        } else if let Some(text) = data.get_data("text").ok().filter(|text| !text.is_empty()) {
            self.load_text(text);
        }
    }

    fn load(&'static self, bytes: Vec<u8>, source: String) {
        self.loading.run(&ReadFile(bytes), move |read| match read {
            Ok(contents) => self.replace(Box::new(move || self.open(contents))),
            Err(error) => self.fail(&format_args!("{source} was not loaded. {error}")),
        });
    }

    fn open(&self, Contents { listing, skipped }: Contents) {
        let mut first = listing.puzzles(0).next().unwrap_or_default();
        if first.title.is_empty() && listing.len() > 1 {
            first.title = format!("Puzzle 1 of {}", listing.len());
        }
        self.begin(first.into());
        self.pasted.set(String::new());
        self.collection.set(collection::keep(listing));
        self.error.set(skipped);
    }
}

/// Takes drops, pastes and links.
pub fn accept(state: State) {
    on_link(Page::Sudoku, move |payload| {
        match Snapshot::from_link(payload) {
            Ok(snapshot) => state.offer(snapshot),
            Err(error) => state.fail(&error),
        }
    });
    let take = move |data: Option<DataTransfer>| {
        if let Some(data) = data {
            state.load_transfer(&data);
        }
    };
    listen("dragover", Box::new(|event| event.prevent_default()));
    listen(
        "drop",
        Box::new(move |event| {
            event.prevent_default();
            take(event.unchecked_into::<DragEvent>().data_transfer());
        }),
    );
    listen(
        "paste",
        Box::new(move |event| {
            if !is_within(&event, TAKES_TEXT) {
                take(event.unchecked_into::<ClipboardEvent>().clipboard_data());
            }
        }),
    );
}

pub fn open_picker() {
    if let Some(picker) = document().get_element_by_id(PICKER) {
        picker.unchecked_into::<HtmlElement>().click();
    }
}

#[component]
pub fn Picker() -> impl IntoView {
    let state = use_state();
    let pick = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            state.load_file(file);
        }
        // Or the same file could not be picked twice.
        input.set_value("");
    };
    view! {
        <label class="button" data-icon="load">
            <input id=PICKER type="file" class="unseen" on:change=pick />
            "Load puzzle"
        </label>
    }
}
