//! The longest stalls, each with the step that was there to be seen.

use leptos::prelude::*;

use crate::rules::sudoku::Grid;
use crate::rules::sudoku::game::Time;
use crate::rules::sudoku::review::Stall;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::course::WorkedStep;

#[component]
pub fn Stalls(stalls: Vec<Stall>, givens: Grid, is_timed: bool) -> impl IntoView {
    let why_none = if is_timed {
        "This game has no stall to show."
    } else {
        "The times of this game’s digits were not kept, so it shows no stalls."
    };
    let item = move |Stall {
                         start,
                         seconds,
                         step,
                         ..
                     }| {
        let technique = step.technique;
        let address = Address::to_practise(technique.into());
        let label = match address {
            Address::Drill(_) => format!("{technique} drill"),
            _ => format!("{technique} lesson"),
        };
        view! {
            <li>
                <h4>{format!("{} without a digit, from {}", Time(seconds), Time(start))}</h4>
                <p class="note">{format!("There to be seen: {technique}")}</p>
                <WorkedStep step givens />
                <a class="button" href=address.href()>
                    {label}
                </a>
            </li>
        }
    };
    view! {
        <section class="stalls">
            <h3>"Where the time went"</h3>
            <p class="note" hidden=!stalls.is_empty()>
                {why_none}
            </p>
            <ol aria-label="Longest stalls">{stalls.into_iter().map(item).collect_view()}</ol>
        </section>
    }
}
