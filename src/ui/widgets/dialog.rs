use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::Button;
use crate::ui::effect::effect;

/// A modal dialog, open for as long as it is in the view. The focus returns to where it was.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    /// Asks for it to be taken out of the view.
    #[prop(into)]
    on_close: Callback<()>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    effect(move || {
        if let Some(dialog) = node.get() {
            let _ = dialog.show_modal();
            // When one dialog follows another, the element stays open and loses what had the focus.
            if dialog.matches(":focus-within") == Ok(false) {
                let _ = dialog.focus();
            }
        }
    });

    let opener = StoredValue::new_local(document().active_element());
    on_cleanup(move || {
        if let Some(opener) = opener.try_get_value().flatten() {
            request_animation_frame(move || {
                if document().active_element() == document().body().map(Into::into) {
                    let _ = opener.unchecked_ref::<HtmlElement>().focus();
                }
            });
        }
    });

    let close = move || on_close.try_run(()).unwrap_or_default();
    // The contents fill the dialog, so a click on the element itself is on its backdrop.
    let click = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog node_ref=node class=class aria-label=title.clone() on:close=move |_| close() on:click=click>
            <div class="sheet">
                <h2>{title.clone()}</h2>
                <Button label="Close" icon="close" class="bare" on_press=close />
                {children()}
            </div>
        </dialog>
    }
}

/// Asks before a game in progress is lost. "Keep playing" is the default.
#[component]
pub fn Confirm(
    title: &'static str,
    text: &'static str,
    /// The label of the button that goes ahead.
    action: &'static str,
    #[prop(into)] on_answer: Callback<(bool,)>,
) -> impl IntoView {
    let decline = move || on_answer.run((false,));
    view! {
        <Dialog title class="confirm" on_close=decline>
            <p>{text}</p>
            <div class="actions">
                <Button label="Keep playing" on_press=decline />
                <Button label=action class="primary" on_press=move || on_answer.run((true,)) />
            </div>
        </Dialog>
    }
}
