use leptos::prelude::*;

/// Where a round stands: a headline, and its children in smaller print.
#[component]
pub fn StatusLine(
    /// The `data-state` of the page contract.
    #[prop(into)]
    state: Signal<&'static str>,
    #[prop(into)] headline: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <p class="headline" role="status" data-state=move || state.get()>
            <strong>{move || headline.run()}</strong>
            " "
            <span>{children()}</span>
        </p>
    }
}
