//! Every stage is built at once.

use leptos::prelude::*;

pub fn at(_: u8, view: impl Fn() -> AnyView) -> AnyView {
    view()
}

pub fn class(name: String) -> String {
    name
}
