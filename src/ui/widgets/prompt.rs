use leptos::prelude::*;
use leptos::{ev, html};

use super::attributes::flag;
use crate::ui::events::{TAKES_TEXT, is_within, on_window};

/// The state of a [`Prompt`].
#[derive(Clone, Copy, Default)]
pub struct Field {
    pub text: RwSignal<String>,
    /// Why the text was refused.
    pub error: RwSignal<Option<String>>,
    input: NodeRef<html::Input>,
}

impl Field {
    pub fn clear(self) {
        self.text.set(String::new());
        self.error.set(None);
    }

    /// Takes the focus, so that typing and Enter reach it. A touch screen has no use for that.
    pub fn offer_focus(self) {
        if window().navigator().max_touch_points() == 0 {
            self.focus();
        }
    }

    /// For a press on something that writes in the field, so that Enter then submits it.
    pub fn keep_focus(self, press: &ev::MouseEvent) {
        press.prevent_default();
        self.offer_focus();
    }

    fn focus(self) {
        if let Some(input) = self.input.get_untracked() {
            let _ = input.focus();
        }
    }
}

/// A field that Enter submits, and a button that does the same. It takes the digits that are typed
/// anywhere else in the page, and raises no on-screen keyboard, as its game has keys of its own.
#[component]
pub fn Prompt(
    field: Field,
    #[prop(into)] label: Signal<&'static str>,
    /// The label of the button.
    #[prop(into)]
    action: Signal<&'static str>,
    #[prop(into)] placeholder: Signal<String>,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(optional, into)] masked: Signal<bool>,
    /// It then keeps the focus, so that a second Enter presses nothing else.
    #[prop(optional, into)]
    closed: Signal<bool>,
    /// Buttons between the field and its own.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    on_window(ev::keydown, move |event| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        if is_plain && event.key().parse::<u8>().is_ok() && !is_within(&event, TAKES_TEXT) {
            field.focus();
        }
    });
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if !closed.get() {
            on_submit.run(());
        }
    };
    // The first half of a double tap has emptied the field.
    let ignore_echo = move |event: ev::MouseEvent| {
        if event.detail() > 1 && field.text.read().is_empty() {
            event.prevent_default();
        }
    };
    view! {
        <form class="prompt" on:submit=submit>
            <label for="prompt">{move || label.get()}</label>
            <input
                id="prompt"
                node_ref=field.input
                type=move || if masked.get() { "password" } else { "text" }
                inputmode="none"
                autocomplete="off"
                spellcheck="false"
                placeholder=move || placeholder.get()
                readonly=move || closed.get()
                aria-disabled=move || flag(closed.get())
                prop:value=move || field.text.get()
                on:input:target=move |event| field.text.set(event.target().value())
            />
            {children.map(|children| children())}
            <button
                class="primary"
                aria-disabled=move || flag(closed.get())
                on:mousedown=move |event| field.keep_focus(&event)
                on:click=ignore_echo
            >
                {move || action.get()}
            </button>
        </form>
    }
}
