use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement};

/// A choice among named values. It always shows `chosen`, so `on_choose` may refuse, or ask first.
#[component]
pub fn Select<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    /// Each value with its name.
    options: Vec<(T, String)>,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_choose: Callback<(T,)>,
    /// The values that cannot be chosen now.
    #[prop(optional, into)]
    unavailable: Signal<Vec<T>>,
) -> impl IntoView {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let id = format!("select-{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let values: Vec<T> = options.iter().map(|(value, _)| *value).collect();
    let choose = move |event: Event| {
        let select = event_target::<HtmlSelectElement>(&event);
        on_choose.run((values[select.selected_index() as usize],));
        if let Some(index) = values.iter().position(|&value| value == chosen.get()) {
            select.set_selected_index(index as i32);
        }
    };
    let option = |(value, name): (T, String)| {
        view! {
            <option
                prop:selected=move || chosen.get() == value
                disabled=move || unavailable.read().contains(&value)
            >
                {name}
            </option>
        }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=choose>
                {options.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_flip: Callback<(bool,)>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let flip = move |event: Event| {
        on_flip.run((event_target::<HtmlInputElement>(&event).checked(),));
    };
    view! {
        <label class="switch">
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || on.get()
                disabled=disabled
                on:change=flip
            />
            {label}
        </label>
    }
}
