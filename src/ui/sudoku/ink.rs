//! What is written in a square: its colours, and over them its digit or its marks.
//!
//! One move can take a mark from each of 20 squares. Redrawing those as views would make nearly 200
//! elements anew, which takes several frames on a phone, so this edits only the marks that change.

use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;

use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::{Digit, Digits};

const MOST_MARKS_IN_A_LINE: usize = 5;

/// One of the four spans in a square. It has an element for each of its digits.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Layer {
    class: &'static str,
    digits: Digits,
    colours: [Option<Digit>; 9],
}

fn layers(square: Square) -> [Layer; 4] {
    let layer = |class, digits, colours| Layer {
        class,
        digits,
        colours,
    };
    let (corner, centre) = match square.digit {
        Some(_) => (Digits::NONE, Digits::NONE),
        None => (square.corner, square.centre),
    };
    let crowded = centre.len() > MOST_MARKS_IN_A_LINE;
    let own_colours = std::array::from_fn(|index| Some(Digit::from_index(index)));
    [
        layer("colours", square.colours, own_colours),
        layer("corner", corner, square.tints),
        layer(
            if crowded { "centre crowded" } else { "centre" },
            centre,
            square.tints,
        ),
        layer("digit", square.digit.into_iter().collect(), [None; 9]),
    ]
}

/// Brings a square's element up to date, from what it showed before, if anything.
pub fn write(element: &Element, before: Option<Square>, now: Square) {
    let (before, now) = (before.map(layers), layers(now));
    for (index, layer) in now.iter().enumerate() {
        let shown = before.as_ref().map(|layers| &layers[index]);
        if shown != Some(layer) {
            let span = element.children().item(index as u32);
            layer.write(&span.unwrap_or_else(|| add(element, "span", None)), shown);
        }
    }
}

impl Layer {
    fn write(&self, span: &Element, shown: Option<&Self>) {
        if shown.is_none_or(|shown| shown.class != self.class) {
            span.set_class_name(self.class);
        }
        let kept = shown.filter(|shown| shown.colours == self.colours);
        if kept.is_none() {
            span.set_text_content(None);
        }
        let shown = kept.map_or(Digits::NONE, |shown| shown.digits);
        for digit in (shown - self.digits) | (self.digits - shown) {
            let place = self
                .digits
                .iter()
                .take_while(|&other| other < digit)
                .count();
            match span.children().item(place as u32) {
                Some(gone) if shown.contains(digit) => gone.remove(),
                next => self.dress(&add(span, "i", next), digit),
            }
        }
    }

    fn dress(&self, item: &Element, digit: Digit) {
        if self.class != "colours" {
            // A class and not an attribute, so that a new highlight restyles this digit alone.
            item.set_class_name(&format!("d{digit}"));
            item.set_text_content(Some(&digit.to_string()));
        }
        if let Some(colour) = self.colours[digit.index()] {
            let _ = item.set_attribute("data-colour", &colour.to_string());
        }
    }
}

fn add(parent: &Element, tag: &str, next: Option<Element>) -> Element {
    let child = document().create_element(tag).unwrap_throw();
    let _ = parent.insert_before(&child, next.as_deref());
    child
}
