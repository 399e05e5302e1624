//! Values of ARIA and `data-` attributes, where Leptos would write a `bool` as present or absent.

/// `"true"`, or no attribute.
pub fn flag(on: bool) -> Option<&'static str> {
    on.then_some("true")
}

pub fn true_or_false(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}
