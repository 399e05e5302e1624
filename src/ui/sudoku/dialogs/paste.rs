//! A field for a puzzle's text, where there is no key for pasting.

use leptos::prelude::*;

use crate::ui::sudoku::files::FileLoader;
use crate::ui::sudoku::state::Dialogs;
use crate::ui::widgets::Button;
use crate::ui::words::t;

#[component]
pub fn Paste(text: RwSignal<String>) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let files = FileLoader::from_context();
    let open = move || {
        files.load_text(text.get());
        dialogs.close();
    };
    view! {
        <textarea
            rows="9"
            aria-label=t!(paste_field)
            placeholder=t!(paste_placeholder)
            spellcheck="false"
            autofocus
            prop:value=text
            on:input=move |event| text.set(event_target_value(&event))
        />
        <p class="note">{t!(paste_note)}</p>
        <Button label=t!(paste_open) class="primary" on_press=open />
    }
}
