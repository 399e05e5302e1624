//! What is written in a square: its colours, and over them its digit or its marks.

use leptos::prelude::*;

use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::{Digit, Digits};

const MOST_MARKS_IN_A_LINE: usize = 5;

#[component]
pub fn Marks(square: Memo<Square>) -> impl IntoView {
    move || {
        let square = square.get();
        let showing = |marks| {
            if square.digit.is_some() {
                Digits::NONE
            } else {
                marks
            }
        };
        let (corner, centre) = (showing(square.corner), showing(square.centre));
        let is_crowded = centre.len() > MOST_MARKS_IN_A_LINE;
        let colour = |colour: Digit| view! { <i data-colour=colour.get() /> };
        let written = |digit: Digit, tint: Option<Digit>| {
            view! {
                <i class=format!("d{digit}") data-colour=tint.map(Digit::get)>
                    {digit.get()}
                </i>
            }
        };
        let mark = |digit: Digit| written(digit, square.tints[digit.index()]);
        view! {
            <span class="colours">{square.colours.iter().map(colour).collect_view()}</span>
            <span class="corner">{corner.iter().map(mark).collect_view()}</span>
            <span class="centre" class:crowded=is_crowded>
                {centre.iter().map(mark).collect_view()}
            </span>
            <span class="digit">{square.digit.map(|digit| written(digit, None))}</span>
        }
    }
}
