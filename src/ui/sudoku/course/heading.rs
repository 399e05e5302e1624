//! The top of a page of the course or the review.

use leptos::html;
use leptos::prelude::*;

/// It takes the focus when it appears, as the top of a newly loaded page would.
#[component]
pub fn Heading(
    #[prop(into)] title: String,
    /// The label and the address of the link that leads back.
    back: (&'static str, String),
    /// A line under the title.
    #[prop(optional, into)]
    note: Signal<String>,
) -> impl IntoView {
    let node = NodeRef::<html::H2>::new();
    Effect::new(move || {
        if let Some(heading) = node.get() {
            let _ = heading.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let (label, href) = back;
    view! {
        <div class="heading">
            <a href=href data-icon="earlier">
                {label}
            </a>
            <h2 node_ref=node tabindex="-1">
                {title}
            </h2>
            <p class="note">{note}</p>
        </div>
    }
}
