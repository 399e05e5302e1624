use leptos::prelude::*;

use super::Button;

/// An error, for as long as there is one.
#[component]
pub fn Alert(message: RwSignal<Option<String>>) -> impl IntoView {
    move || {
        message.get().map(|text| {
            view! {
                <div class="alert">
                    <p role="alert">{text}</p>
                    <Button label="Dismiss" icon="close" class="bare" on_press=move || message.set(None) />
                </div>
            }
        })
    }
}
