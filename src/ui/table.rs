//! What the guessing games and tic-tac-toe have in common. Its styles are in style/table.css.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent, SubmitEvent};

use super::shell::listen;

/// Where a round stands.
#[derive(Clone, PartialEq, Eq)]
pub struct Standing {
    /// The `data-state` of the page contract.
    pub state: &'static str,
    pub headline: String,
    pub detail: String,
}

#[component]
pub fn StatusLine(standing: Memo<Standing>) -> impl IntoView {
    view! {
        <p class="headline" role="status" data-state=move || standing.read().state>
            <strong>{move || standing.read().headline.clone()}</strong>
            " "
            <span>{move || standing.read().detail.clone()}</span>
        </p>
    }
}

/// A labelled field that Enter submits, and a button that does the same. A page has one at a time.
#[component]
pub fn Prompt(
    label: &'static str,
    action: &'static str,
    text: RwSignal<String>,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(optional, into)] placeholder: String,
    #[prop(optional)] masked: bool,
    #[prop(default = "numeric")] keyboard: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! {
        <form class="prompt" on:submit=submit>
            <label for="prompt">{label}</label>
            <input
                id="prompt"
                type=if masked { "password" } else { "text" }
                inputmode=keyboard
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder=placeholder
                disabled=move || disabled.get()
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target::<HtmlInputElement>(&event).value())
            />
            <button class="primary" disabled=move || disabled.get() on:mousedown=keep_to_prompt>
                {action}
            </button>
        </form>
    }
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Moves the focus to the prompt, unless that would cover the board with a keyboard.
pub fn offer_focus() {
    if window().navigator().max_touch_points() == 0 {
        focus("#prompt");
    }
}

/// For a press on something that writes in the prompt, so that Enter then submits it.
pub fn keep_to_prompt(event: MouseEvent) {
    event.prevent_default();
    offer_focus();
}

pub fn focus_is_adrift() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.matches("body, :disabled") == Ok(true))
}

/// Sends a digit that is typed outside any field to the prompt.
pub fn catch_typing() {
    listen(
        "keydown",
        Box::new(|event| {
            let event: KeyboardEvent = event.unchecked_into();
            let elsewhere = event_target::<Element>(&event)
                .closest("input[type=text], input[type=password], select, dialog");
            let plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
            if plain && event.key().parse::<u8>().is_ok() && elsewhere == Ok(None) {
                focus("#prompt");
            }
        }),
    );
}

#[component]
pub fn HowToPlay(lines: &'static [&'static str]) -> impl IntoView {
    view! {
        <details class="how-to">
            <summary>"How to play"</summary>
            {lines.iter().map(|&line| note(line)).collect_view()}
        </details>
    }
}

pub fn note(text: &str) -> AnyView {
    view! { <p class="note">{text.to_owned()}</p> }.into_any()
}

/// Large numbers, each over its name.
pub fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    let figure = |(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}

pub fn options(names: &[&str]) -> Vec<(usize, String)> {
    names
        .iter()
        .map(|&name| name.to_owned())
        .enumerate()
        .collect()
}
