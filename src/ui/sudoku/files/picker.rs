//! The browser's file picker.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::HtmlInputElement;

use super::loading::FileLoader;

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
    let files = FileLoader::from_context();
    let pick = move |event: ev::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files.load_file(file);
        }
        // Or the same file could not be picked twice.
        input.set_value("");
    };
    view! {
        <label class="button" data-icon="load">
            <input node_ref=picker.0 type="file" class="unseen" on:change=pick />
            "Load puzzle"
        </label>
    }
}
