//! The buttons that ask the device for files.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{File, HtmlInputElement};

use crate::browser::files;
use crate::ui::words::t;

#[component]
pub fn LoadButton(
    on_pick: impl Fn(Vec<File>) + 'static,
    #[prop(optional)] input: NodeRef<html::Input>,
) -> impl IntoView {
    let pick = move |event: ev::Event| on_pick(take_files(&event));
    view! {
        <label class="button" data-icon="load">
            <input node_ref=input type="file" multiple class="unseen" on:change=pick />
            {t!(load_puzzle)}
        </label>
    }
}

/// It is there only on a touch screen, as other devices would open the same picker as Load puzzle.
#[component]
pub fn CameraButton(on_pick: impl Fn(Vec<File>) + 'static) -> impl IntoView {
    let pick = move |event: ev::Event| on_pick(take_files(&event));
    let query = window().match_media("(any-pointer: coarse)").ok().flatten();
    query.is_some_and(|query| query.matches()).then(|| {
        view! {
            <label class="button" data-icon="camera">
                <input
                    type="file"
                    accept="image/*"
                    capture="environment"
                    class="unseen"
                    on:change=pick
                />
                {t!(load_take_picture)}
            </label>
        }
    })
}

/// Empties the input, or the same file could not be picked twice.
fn take_files(event: &ev::Event) -> Vec<File> {
    let input = event_target::<HtmlInputElement>(event);
    let picked = files::listed(input.files());
    input.set_value("");
    picked
}
