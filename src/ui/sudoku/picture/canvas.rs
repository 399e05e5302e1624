//! Shows pixels.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use crate::browser::pictures;
use crate::scan::Picture;

#[component]
pub fn PictureCanvas(#[prop(into)] picture: Signal<Option<Arc<Picture>>>) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    Effect::new(move || {
        if let (Some(canvas), Some(picture)) = (node.get(), picture.get()) {
            // A browser that is short of memory leaves it blank, and the board still plays.
            let _ = pictures::paint(&canvas, picture.width(), picture.rgba());
        }
    });
    view! { <canvas node_ref=node aria-hidden="true" /> }
}
