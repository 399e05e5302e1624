//! Untyped listeners and links, for the pages that still use them.

use leptos::prelude::*;

use super::events::on_window;
use super::route::{Page, Router};

pub fn showing() -> Memo<bool> {
    Memo::new(|_| true)
}

pub fn listen(event: &'static str, handler: Box<dyn Fn(web_sys::Event)>) {
    on_window(leptos::ev::Custom::<web_sys::Event>::new(event), handler);
}

pub fn on_link(page: Page, open: impl Fn(&str) + 'static) {
    let router = expect_context::<Router>();
    router.on_link(page, move |payload| {
        router.forget_link();
        open(payload);
    });
}
