//! Elements that are made and changed directly, where a view would cost too much.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::document;

pub fn element(tag: &str, class: &str) -> HtmlElement {
    let element = document().create_element(tag).unwrap_throw();
    element.set_class_name(class);
    element.unchecked_into()
}

/// Makes an element as the last child of `parent`.
pub fn append(parent: &Element, tag: &str, class: &str) -> HtmlElement {
    let child = element(tag, class);
    let _ = parent.append_child(&child);
    child
}

/// Sets the attribute, or removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Sets the attribute to `"true"`, or removes it, if that is not as it was.
pub fn update_flag(element: &Element, name: &str, was: bool, is: bool) {
    if was != is {
        set_attribute(element, name, is.then_some("true"));
    }
}

/// An empty value removes the property.
pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}
