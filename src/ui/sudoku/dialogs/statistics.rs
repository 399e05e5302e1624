//! Best times and counts.

use leptos::prelude::*;

use crate::rules::sudoku::Level;
use crate::ui::sudoku::state::CollectionState;

#[component]
pub fn Statistics() -> impl IntoView {
    let CollectionState { records, .. } = expect_context();
    let row = |level: Level| {
        let tally = records.read_untracked().tally(level);
        let best = tally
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
    view! { <dl class="facts">{Level::ALL.into_iter().map(row).collect_view()}</dl> }
}
