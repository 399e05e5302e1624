use leptos::prelude::*;

use super::button::Button;
use super::vanishing::ShowControls;
use crate::ui::words::t;

/// An error, for as long as there is one.
#[component]
pub fn Alert(message: RwSignal<Option<String>>) -> impl IntoView {
    view! {
        <ShowControls when=move || message.read().is_some()>
            <div class="alert">
                <p role="alert">{move || message.get()}</p>
                <Button
                    label=t!(dismiss)
                    icon="close"
                    class="bare"
                    on_press=move || message.set(None)
                />
            </div>
        </ShowControls>
    }
}
