//! The rules and the pad, for someone who has never played.

use leptos::prelude::*;

use crate::ui::route::Page;

const TOOLS: [(&str, &str, &str); 4] = [
    (
        "digit",
        "Digits",
        "Select a square, then a digit. One that repeats turns red.",
    ),
    (
        "edit",
        "Notes",
        "Switch it on to jot down what a square might hold.",
    ),
    ("undo", "Undo", "Takes back any number of moves."),
    (
        "hint",
        "Hint",
        "Shows where to look, then why, and then makes the move.",
    ),
];

#[component]
pub fn HowToPlay() -> impl IntoView {
    let tool = |(icon, name, text): (&'static str, &'static str, &'static str)| {
        view! {
            <dt data-icon=icon>{name}</dt>
            <dd>{text}</dd>
        }
    };
    view! {
        <p>
            "Fill the board so that every row, every column and every 3×3 box holds each digit \
            from 1 to 9 once. The dark digits are given, and you never need to guess."
        </p>
        <dl class="how-to-play">{TOOLS.into_iter().map(tool).collect_view()}</dl>
        <p>
            "Your game is kept as you play. To get better, "
            <a href=Page::Course.href()>"take the course"</a> "."
        </p>
    }
}
