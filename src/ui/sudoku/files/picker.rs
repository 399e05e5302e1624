//! The browser's file picker.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::HtmlInputElement;

use super::loading::FileLoader;
use crate::browser::files;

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
    let pick = move |event: ev::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        loader.load_files(files::listed(input.files()));
        // Or the same file could not be picked twice.
        input.set_value("");
    };
    view! {
        <label class="button" data-icon="load">
            <input node_ref=picker.0 type="file" multiple class="unseen" on:change=pick />
            "Load puzzle"
        </label>
    }
}
