//! Best times and counts.

use leptos::prelude::*;

use crate::rules::sudoku::Level;
use crate::ui::sudoku::state::ResultsState;

#[component]
pub fn Statistics() -> impl IntoView {
    let results: ResultsState = expect_context();
    let row = move |level: Level| {
        let tally = results
            .with(|all| all.statistics(level))
            .unwrap_or_default();
        let best = tally
            .unaided
            .best
            .map(|time| format!(" · best {time}"))
            .unwrap_or_default();
        view! {
            <div>
                <dt>{level.title()}</dt>
                <dd>{format!("{} solved{best}", tally.solved)}</dd>
            </div>
        }
    };
    view! { <dl class="facts">{move || Level::ALL.into_iter().map(row).collect_view()}</dl> }
}
