//! The list of keys.

use leptos::prelude::*;

use crate::ui::sudoku::shortcuts::SHORTCUTS;

const BASICS: [(&str, &str); 7] = [
    ("Move", "Arrows"),
    ("Move to an edge", "Home, End, Page Up, Page Down"),
    ("Select several squares", "Shift or Ctrl with arrows"),
    ("Write a digit", "1 to 9"),
    ("Write a corner mark", "Shift with 1 to 9"),
    ("Write the digit chosen first", "Enter, Space"),
    ("Clear the selection", "Escape"),
];

#[component]
pub fn Keyboard() -> impl IntoView {
    let mut rows: Vec<(&str, String)> = BASICS.map(|(label, keys)| (label, keys.into())).into();
    for (keys, command) in SHORTCUTS {
        match rows.last_mut() {
            Some(row) if row.0 == command.label() => row.1.extend([", ", keys]),
            _ => rows.push((command.label(), (*keys).into())),
        }
    }
    let row = |(label, keys): (&'static str, String)| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{keys}</dd>
            </div>
        }
    };
    view! { <dl class="facts">{rows.into_iter().map(row).collect_view()}</dl> }
}
