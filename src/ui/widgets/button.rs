use leptos::prelude::*;

use super::attributes::{flag, true_or_false};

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
    view! {
        <button
            type="button"
            class=class
            data-icon=icon
            title=icon.map(|_| label.clone())
            disabled=move || is_disabled() && !has_focus.get()
            aria-disabled=move || flag(is_disabled())
            aria-pressed=move || pressed.map(|on| true_or_false(on.get()))
            on:focus=move |_| set_has_focus.set(true)
            on:blur=move |_| _ = set_has_focus.try_set(false)
            on:click=move |_| {
                if !is_disabled() {
                    on_press.run(());
                }
            }
        >
            <span>{label.clone()}</span>
        </button>
    }
}
