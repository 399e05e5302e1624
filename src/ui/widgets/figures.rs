use leptos::prelude::*;

/// Large numbers, each over its name.
#[component]
pub fn Figures(#[prop(into)] figures: Signal<Vec<(String, String)>>) -> impl IntoView {
    let figure = |(name, value): (String, String)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="figures">{move || figures.get().into_iter().map(figure).collect_view()}</dl> }
}
