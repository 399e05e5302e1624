//! The phone's camera.

use leptos::ev;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::loader::PictureLoader;

/// It is there only on a touch screen, as other devices would open the same picker as Load puzzle.
#[component]
pub fn TakePicture() -> impl IntoView {
    let loader = PictureLoader::from_context();
    let take = move |event: ev::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            loader.load(file);
        }
        input.set_value("");
    };
    let query = window().match_media("(any-pointer: coarse)").ok().flatten();
    query.is_some_and(|query| query.matches()).then(|| {
        view! {
            <label class="button" data-icon="camera">
                <input
                    type="file"
                    accept="image/*"
                    capture="environment"
                    class="unseen"
                    on:change=take
                />
                "Take a picture"
            </label>
        }
    })
}
