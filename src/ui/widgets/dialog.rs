use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use super::announcer::DialogAnnouncements;
use super::button::Button;
use super::vanishing::{PLAY_AREA, pass_focus};
use crate::browser::back_button::Overlay;
use crate::ui::effects::effect;
use crate::ui::words::{Translate, t};
use crate::words::Question;

/// A modal dialog, open for as long as it is in the view. Escape, Back and a click outside close
/// it, and the focus then returns to where it was.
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
            // When one dialog follows another, Leptos uses the same element again.
            dialog.set_scroll_top(0);
        }
    });

    let close = move || on_close.try_run(()).unwrap_or_default();
    let overlay = Overlay::opened(close);
    on_cleanup(move || {
        overlay.closed();
        // What opened it may have gone meanwhile.
        pass_focus(PLAY_AREA);
        // The browser gives the focus back for a dialog that is closed, but not for one removed.
        if let Some(dialog) = node.try_get_untracked().flatten() {
            dialog.close();
        }
    });

    // The contents fill the dialog, so the element itself is its backdrop. A press that only ends
    // there, as when text is selected, is no click on it.
    let is_on_backdrop = |event: &MouseEvent| event.target() == event.current_target();
    let began_on_backdrop = StoredValue::new(false);
    // Until a press has begun here, a double click is the one that opened it.
    let has_been_pressed = StoredValue::new(false);
    let press = move |event: MouseEvent| {
        began_on_backdrop.set_value(is_on_backdrop(&event));
        *has_been_pressed.write_value() |= event.detail() < 2;
    };
    let click = move |event: MouseEvent| {
        if event.detail() > 1 && !has_been_pressed.get_value() {
            event.stop_propagation();
            event.prevent_default();
        } else if is_on_backdrop(&event) && began_on_backdrop.get_value() {
            close();
        }
    };
    view! {
        <dialog
            node_ref=node
            class=class
            aria-label=title.clone()
            // The event comes late, by when the element may hold the next dialog.
            on:close:target=move |event| {
                if !event.target().open() {
                    close();
                }
            }
            on:mousedown=press
            on:click:capture=click
        >
            <div class="dialog-body">
                <h2>{title.clone()}</h2>
                <Button label=t!(close) icon="close" class="bare" on_press=close />
                {children()}
            </div>
            <DialogAnnouncements />
        </dialog>
    }
}

/// Asks before a game in progress is lost. "Keep playing" is the default.
#[component]
pub fn Confirm(question: Question, #[prop(into)] on_answer: Callback<(bool,)>) -> impl IntoView {
    let [title, text, action] =
        [question.title, question.text, question.action].map(|it| it.text());
    let decline = move || on_answer.run((false,));
    view! {
        <Dialog title class="confirm" on_close=decline>
            <p>{text}</p>
            <div class="actions">
                <Button label=t!(keep_playing) on_press=decline />
                <Button label=action class="primary" on_press=move || on_answer.run((true,)) />
            </div>
        </Dialog>
    }
}
