use leptos::html;
use leptos::prelude::*;

const ID: &str = "options";

/// What is not needed for every move: a column on a wide screen, and on a phone a sheet behind one
/// button. Either way each control is in the page once.
#[component]
pub fn OptionsPanel(
    /// The paragraphs of "How to play".
    help: &'static [&'static str],
    /// For closing the sheet.
    #[prop(optional)]
    panel: NodeRef<html::Section>,
    children: Children,
) -> impl IntoView {
    view! {
        <button type="button" class="options-button quiet" data-icon="settings" popovertarget=ID>
            "Options"
        </button>
        <section id=ID class="options" aria-label="Options" popover="auto" node_ref=panel>
            <header>
                <h2>"Options"</h2>
                <button type="button" popovertarget=ID>
                    "Done"
                </button>
            </header>
            {children()}
            <details class="how-to">
                <summary>"How to play"</summary>
                {help.iter().map(|&text| view! { <p class="note">{text}</p> }).collect_view()}
            </details>
        </section>
    }
}
