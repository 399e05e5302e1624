//! Best times and counts.

use leptos::prelude::*;

use crate::rules::sudoku::Level;
use crate::ui::sudoku::state::use_state;

#[component]
pub fn BestTimes() -> impl IntoView {
    let state = use_state();
    let row = |level: Level| {
        let tally = state.records.read_untracked().tally(level);
        let best = tally
            .best
            .map(|time| format!(" · best {time}"))
            .unwrap_or_default();
        view! { <div><dt>{level.title()}</dt><dd>{format!("{} solved{best}", tally.solved)}</dd></div> }
    };
    view! { <dl class="facts">{Level::ALL.into_iter().map(row).collect_view()}</dl> }
}
