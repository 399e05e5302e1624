//! When the control that has the focus goes away, the focus returns to where it was before.

use js_sys::Array;
use leptos::prelude::*;
use leptos::{ev, html};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit};

use super::events::on_window;

/// Attributes that can take a control out of use.
const WATCHED: [&str; 5] = ["disabled", "hidden", "inert", "open", "data-view"];
/// The focus would select such a square.
const UNSELECTED: &str = "[role=gridcell]:not([aria-selected=true])";
/// Where it goes if it has been nowhere else, best first. A second Enter there does no harm.
const LAST_RESORTS: [&str; 3] = [".pause button", "[role=grid]", "main button:enabled"];

pub fn keep_within(root: NodeRef<html::Div>) {
    // Everything that has had the focus and is still in the page, the latest last.
    let trail = StoredValue::new_local(Vec::<HtmlElement>::new());
    on_window(ev::focusin, move |event| {
        let element = event_target::<HtmlElement>(&event);
        trail.update_value(|trail| {
            trail.retain(|earlier| *earlier != element && earlier.is_connected());
            trail.push(element);
        });
    });

    Effect::new(move || {
        let Some(root) = root.get() else { return };
        let on_change = Closure::<dyn Fn()>::new(move || {
            if is_adrift() {
                restore(&trail.get_value());
            }
        });
        let options = MutationObserverInit::new();
        options.set_subtree(true);
        options.set_child_list(true);
        options.set_attribute_filter(&WATCHED.into_iter().map(JsValue::from).collect::<Array>());
        MutationObserver::new(on_change.into_js_value().unchecked_ref())
            .and_then(|observer| observer.observe_with_options(&root, &options))
            .expect_throw("the options name what to observe");
    });
}

/// Whether no control that can be used has the focus.
pub fn is_adrift() -> bool {
    let active = document().active_element();
    active.is_none_or(|active| active.matches("body") == Ok(true) || is_out_of_use(&active))
}

fn is_out_of_use(element: &web_sys::Element) -> bool {
    let barred = element.closest(":disabled, [hidden], [inert], dialog:not([open])");
    !element.is_connected() || barred.is_ok_and(|barred| barred.is_some()) || is_undrawn(element)
}

/// Whether the style sheet hides it. Asking costs a layout, which a move on a board is spared.
fn is_undrawn(element: &web_sys::Element) -> bool {
    element.matches("[role=gridcell][aria-selected=true]") == Ok(false)
        && element.get_bounding_client_rect().width() == 0.0
}

fn restore(trail: &[HtmlElement]) {
    // If its last holder is still there, the player took the focus away on purpose.
    if !trail.last().is_some_and(|last| is_out_of_use(last)) {
        return;
    }
    let lists = LAST_RESORTS.map(|selector| document().query_selector_all(selector));
    let others = lists
        .into_iter()
        .flatten()
        .flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index)));
    let earlier = trail
        .iter()
        .rev()
        .filter(|earlier| earlier.matches(UNSELECTED) == Ok(false));
    for element in earlier.cloned().chain(others.map(JsCast::unchecked_into)) {
        // Only trying tells whether the style sheet, or a dialog, keeps it out of reach.
        if element.focus().is_ok() && !is_adrift() {
            return;
        }
    }
}
