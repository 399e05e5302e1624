//! Web APIs, with no Leptos and no game rules.

#[cfg(feature = "web")]
pub mod clipboard;
#[cfg(feature = "web")]
pub mod clock;
#[cfg(feature = "web")]
pub mod database;
#[cfg(feature = "web")]
pub mod entropy;
#[cfg(feature = "web")]
pub mod files;
#[cfg(feature = "web")]
pub mod location;
#[cfg(feature = "web")]
pub mod pictures;
#[cfg(feature = "web")]
pub mod share_sheet;
#[cfg(feature = "web")]
pub mod storage;
#[cfg(feature = "web")]
pub mod tabs;

use wasm_bindgen::prelude::*;
use web_sys::{Document, Window};

fn window() -> Window {
    web_sys::window().unwrap_throw()
}

fn document() -> Document {
    window().document().unwrap_throw()
}

/// The address of the script that starts the worker of this name, from the same build as the page.
/// scripts/lib/post-build.js writes it on the root element.
#[cfg(feature = "web")]
pub fn worker_url(name: &str) -> String {
    let root = document().document_element().unwrap_throw();
    root.get_attribute(&format!("data-worker-{name}"))
        .expect_throw("index.html has no such worker")
}
