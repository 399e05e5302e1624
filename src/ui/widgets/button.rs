use leptos::prelude::*;

use super::attributes::{flag, true_or_false};
use super::vanishing::Tap;

/// If a tap takes it out of the view or out of use, it absorbs the second half of a double tap.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Callback<()>,
    /// One of the icons in style/icons.css.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// `primary` for the main action, `quiet` for no border, `bare` for the icon alone.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let is_disabled = move || disabled.is_some_and(|disabled| disabled.get());
    // A button that is truly disabled loses the focus, as Undo would at its last press.
    let (has_focus, set_has_focus) = signal(false);
    let last_tap = StoredValue::new(None);
    let shield = move || {
        if let Some(tap) = last_tap.try_update_value(Option::take).flatten() {
            Tap::shield(tap);
        }
    };
    on_cleanup(shield);
    view! {
        <button
            type="button"
            class=class
            data-icon=icon
            title=icon.map(|_| label.clone())
            disabled=move || is_disabled() && !has_focus.get()
            aria-disabled=move || flag(is_disabled())
            aria-pressed=pressed.map(|on| move || true_or_false(on.get()))
            on:focus=move |_| set_has_focus.set(true)
            on:blur=move |_| _ = set_has_focus.try_set(false)
            on:click=move |click| {
                if !is_disabled() {
                    last_tap.set_value(Tap::of(&click));
                    on_press.run(());
                    if disabled.is_some_and(|disabled| disabled.try_get() == Some(true)) {
                        shield();
                    }
                }
            }
        >
            <span>{label.clone()}</span>
        </button>
    }
}
