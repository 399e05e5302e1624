use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use super::button::Button;

/// A modal dialog, open for as long as it is in the view.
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
    Effect::new(move || {
        if let Some(dialog) = node.get() {
            let _ = dialog.show_modal();
            // When one dialog follows another, the element stays open and scrolled, and loses what
            // had the focus.
            dialog.set_scroll_top(0);
            if dialog.matches(":focus-within") == Ok(false) {
                let _ = dialog.focus();
            }
        }
    });

    let close = move || on_close.try_run(()).unwrap_or_default();
    // The contents fill the dialog, so the element itself is its backdrop. A press that only ends
    // there, as when text is selected, is no click on it.
    let is_on_backdrop = |event: &MouseEvent| event.target() == event.current_target();
    let began_on_backdrop = StoredValue::new(false);
    view! {
        <dialog
            node_ref=node
            class=class
            aria-label=title.clone()
            on:close=move |_| close()
            on:mousedown=move |event| began_on_backdrop.set_value(is_on_backdrop(&event))
            on:click=move |event| {
                if is_on_backdrop(&event) && began_on_backdrop.get_value() {
                    close();
                }
            }
        >
            <div class="dialog-body">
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
    #[prop(into)] title: String,
    #[prop(into)] text: String,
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
