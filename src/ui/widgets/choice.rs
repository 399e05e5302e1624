use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement};

/// A choice among named options. It always shows `chosen`, so `on_choose` may refuse, or ask first.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
    /// The indices of options that cannot be chosen now.
    #[prop(optional, into)]
    unavailable: Signal<Vec<usize>>,
) -> impl IntoView {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let id = format!("select-{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let option = |(index, name): (usize, String)| {
        view! {
            <option
                prop:selected=move || chosen.get() == index
                disabled=move || unavailable.read().contains(&index)
            >
                {name}
            </option>
        }
    };
    let choose = move |event: Event| {
        let select = event_target::<HtmlSelectElement>(&event);
        on_choose.run((select.selected_index() as usize,));
        if let Some(index) = chosen.try_get_untracked() {
            select.set_selected_index(index as i32);
        }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=choose>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_flip: Callback<(bool,)>,
) -> impl IntoView {
    let flip = move |event: Event| {
        on_flip.run((event_target::<HtmlInputElement>(&event).checked(),));
    };
    view! {
        <label class="switch">
            <input type="checkbox" role="switch" prop:checked=move || on.get() on:change=flip />
            {label}
        </label>
    }
}
