use leptos::prelude::*;
use leptos::{ev, html};

use super::vanishing::absorb_second_tap;
use crate::ui::events::{is_within, show_unfolded};
use crate::ui::words::t;

const ID: &str = "options";

/// What is not needed for every move: a column on a wide screen, and on a phone a sheet behind one
/// button. Either way each control is in the page once.
#[component]
pub fn OptionsPanel(
    /// The paragraphs of "How to play".
    help: Vec<String>,
    /// For closing the sheet.
    #[prop(optional)]
    panel: NodeRef<html::Section>,
    children: Children,
) -> impl IntoView {
    // What a link opens or says would be hidden behind the sheet.
    let give_way = move |event: ev::MouseEvent| {
        if let Some(panel) = panel
            .get()
            .filter(|_| is_within(&event, ":popover-open .links button"))
        {
            absorb_second_tap(&event);
            let _ = panel.hide_popover();
        }
    };
    view! {
        <button
            type="button"
            class="options-button quiet"
            data-icon="settings"
            popovertarget=ID
            on:click=|click| absorb_second_tap(&click)
        >
            {t!(small_options)}
        </button>
        <section
            id=ID
            class="options"
            aria-label=t!(small_options)
            popover="auto"
            node_ref=panel
            on:click=give_way
        >
            <header>
                <h2>{t!(small_options)}</h2>
                <button type="button" popovertarget=ID on:click=|click| absorb_second_tap(&click)>
                    {t!(small_options_done)}
                </button>
            </header>
            {children()}
            <details class="how-to">
                <summary on:click=show_unfolded>{t!(small_how_to_play)}</summary>
                {help.into_iter().map(|text| view! { <p class="note">{text}</p> }).collect_view()}
            </details>
        </section>
    }
}
