//! For controls that vanish or shift when they are used. Each says where its focus goes, and keeps
//! the second half of a double tap off whatever takes its place.

use gloo_timers::callback::Timeout;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::browser::frame::on_next_frame;
use crate::browser::{clock, dom};

/// Selectors of places for the focus, best first.
pub type Places = &'static [&'static str];

/// Where a game is played. A second Enter there does nothing that the player did not mean.
pub const PLAY_AREA: Places = &[
    ".pause button",
    // In digit-first entry, Enter on a square would write in it.
    "[role=gridcell][aria-selected][tabindex='0']:not(.digit-first *)",
    // A phone hides this game's field until it has the focus.
    ".by-touch > .playfield",
    "#prompt",
    "[role=grid]",
];

/// The second half of a double tap comes within this time, and a press that is meant comes later.
const DOUBLE_TAP_MS: u64 = 250;

thread_local! {
    static KEEP_FOCUS: Closure<dyn Fn(MouseEvent)> =
        Closure::new(|press: MouseEvent| press.prevent_default());
}

/// As `Show`, for children among which are controls. If one of them has the focus when they go, it
/// passes to `focus_to`.
#[component]
pub fn ShowControls(
    #[prop(into)] when: Signal<bool>,
    #[prop(default = PLAY_AREA)] focus_to: Places,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = Memo::new(move |_| when.get());
    move || {
        is_shown.get().then(|| {
            on_cleanup(move || pass_focus(focus_to));
            children()
        })
    }
}

/// For a control that is about to be removed or hidden: if the focus is lost by that, it passes to
/// the first of these places that can take it.
pub fn pass_focus(places: Places) {
    if focused().is_none() {
        return;
    }
    on_next_frame(move || {
        if focused().is_none_or(|element| element.get_bounding_client_rect().width() == 0.0) {
            focus_first(places);
        }
    });
}

/// Gives the focus to the first of these places that can take it.
pub fn focus_first(places: Places) {
    for selector in places {
        if let Ok(Some(place)) = document().query_selector(selector) {
            let _ = place.unchecked_ref::<HtmlElement>().focus();
            if focused() == Some(place) {
                return;
            }
        }
    }
}

fn focused() -> Option<Element> {
    let active = document().active_element();
    active.filter(|element| element.matches("body") == Ok(false))
}

/// Where and when a control was clicked or tapped.
#[derive(Clone, Copy)]
pub struct Tap {
    x: i32,
    y: i32,
    time: u64,
}

impl Tap {
    /// Gives none for a click by keyboard.
    pub fn of(click: &MouseEvent) -> Option<Self> {
        (click.detail() > 0).then(|| Self {
            x: click.client_x(),
            y: click.client_y(),
            time: clock::now(),
        })
    }

    /// Covers the spot for as long as a second tap would make this one a double tap.
    pub fn shield(self) {
        let left = (self.time + DOUBLE_TAP_MS).saturating_sub(clock::now());
        // An open dialog lies over all of the body, and may be about to close.
        for layer in ["body", "dialog[open]"].into_iter().filter(|_| left > 0) {
            if let Ok(Some(layer)) = document().query_selector(layer) {
                let shield = dom::append(&layer, "div", "tap-shield");
                dom::set_style(&shield, "translate", &format!("{}px {}px", self.x, self.y));
                KEEP_FOCUS.with(|keep| shield.set_onmousedown(Some(keep.as_ref().unchecked_ref())));
                Timeout::new(left as u32, move || shield.remove()).forget();
            }
        }
    }
}

/// For the click on a control that is about to move or be hidden. A `Button` that leaves the view
/// needs no such call.
pub fn absorb_second_tap(click: &MouseEvent) {
    if let Some(tap) = Tap::of(click) {
        tap.shield();
    }
}
