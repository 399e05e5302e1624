use leptos::prelude::*;

#[component]
pub fn Button(
    label: &'static str,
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
    view! {
        <button
            type="button"
            class=class
            data-icon=icon
            title=icon.map(|_| label)
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            aria-pressed=move || pressed.map(|on| if on.get() { "true" } else { "false" })
            on:click=move |_| on_press.run(())
        >
            <span>{label}</span>
        </button>
    }
}
