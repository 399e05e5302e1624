use leptos::prelude::*;

/// A row of a bar chart.
#[component]
pub fn Bar(
    #[prop(into)] name: String,
    value: String,
    /// In percent.
    length: u64,
    /// A length that shows faintly behind it.
    #[prop(optional)]
    before: u64,
) -> impl IntoView {
    view! {
        <p class="bar">
            <span>{name}" "</span>
            <span
                class="track"
                style=("--length", format!("{length}%"))
                style=("--before", format!("{before}%"))
            ></span>
            <b>{value}</b>
        </p>
    }
}
