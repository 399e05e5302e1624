//! The game that the page opens with is built in stages, each a task of its own. A browser compiles
//! each function as it is first called, so building it all at once would block a slow phone for a
//! third of a second.

use leptos::prelude::*;

use super::effect::effect;
use crate::browser;

const STAGES: u8 = 6;

#[derive(Clone, Copy)]
struct Stage(RwSignal<u8>);

/// Starts counting through the stages, or skips them all.
pub fn begin(gradually: bool) {
    let stage = RwSignal::new(if gradually { 0 } else { STAGES });
    provide_context(Stage(stage));
    effect(move || {
        if stage.get() < STAGES {
            browser::soon(Box::new(move || *stage.write() += 1));
        }
    });
}

/// Nothing until this stage, and then the view.
pub fn at(number: u8, view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    build_at(number, Box::new(view))
}

// Not generic, so that the page holds one copy of it.
fn build_at(number: u8, view: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let reached = reached(number);
    (move || {
        if reached.get() {
            untrack(&view)
        } else {
            ().into_any()
        }
    })
    .into_any()
}

fn reached(number: u8) -> Memo<bool> {
    let Stage(stage) = expect_context();
    Memo::new(move |_| stage.get() >= number)
}

/// The class of a game's outermost element, which hides it until it is whole.
pub fn class(name: String) -> impl Fn() -> String + Send + Sync {
    let whole = reached(STAGES);
    move || {
        if whole.get() {
            name.clone()
        } else {
            format!("{name} unfinished")
        }
    }
}
