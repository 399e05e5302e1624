//! Effects that share their machinery.

use leptos::prelude::*;

/// Like `Effect::new`, which would add a copy of itself to the page for each closure.
pub fn effect(work: impl FnMut() + 'static) {
    let work: Box<dyn FnMut()> = Box::new(work);
    Effect::new(work);
}
