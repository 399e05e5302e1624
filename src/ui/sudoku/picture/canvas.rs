//! A picture on the page, and places on it.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use crate::browser;
use crate::scan::{Picture, Point};
use crate::ui::effects::effect;

#[component]
pub fn PictureCanvas(#[prop(into)] picture: Signal<Option<Arc<Picture>>>) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    effect(move || {
        if let (Some(canvas), Some(picture)) = (node.get(), picture.get()) {
            // A browser that is short of memory leaves it blank, and the board still plays.
            let _ = browser::pictures::paint(&canvas, picture.width(), picture.rgba());
        }
    });
    view! { <canvas node_ref=node aria-hidden="true" /> }
}

/// Whole numbers, which spare the page the code that prints fractions.
pub fn thousandths(Point { x, y }: Point) -> [String; 2] {
    [x, y].map(|share| ((share * 1000.0) as u32).to_string())
}
