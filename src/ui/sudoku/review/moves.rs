//! Each digit that was entered, and its kind.

use leptos::prelude::*;

use super::player::Playhead;
use crate::rules::sudoku::Candidate;
use crate::rules::sudoku::game::Time;
use crate::rules::sudoku::review::{Placement, PlacementKind};
use crate::ui::widgets::flag;

/// Each kind's name in the page contract, and its name for several.
const KINDS: [(&str, &str); 4] = [
    ("deduced", "Deduced"),
    ("hinted", "Hinted"),
    ("mistake", "Mistakes"),
    ("leap", "Leaps"),
];

pub fn kind_name(kind: PlacementKind) -> &'static str {
    match kind {
        PlacementKind::Deduced(_) => "deduced",
        PlacementKind::Hinted => "hinted",
        PlacementKind::Mistake { .. } => "mistake",
        PlacementKind::Leap => "leap",
    }
}

#[component]
pub fn Counts(placements: Vec<Placement>) -> impl IntoView {
    let count = |(name, label)| {
        let count = placements
            .iter()
            .filter(|each| kind_name(each.kind) == name)
            .count();
        view! {
            <div data-placement=name>
                <dt>{label}</dt>
                <dd>{count}</dd>
            </div>
        }
    };
    view! { <dl class="counts">{KINDS.into_iter().map(count).collect_view()}</dl> }
}

#[component]
pub fn Moves(placements: Vec<Placement>, playhead: Playhead) -> impl IntoView {
    let item = move |Placement {
                         turn,
                         time,
                         entered: Candidate { cell, digit },
                         kind,
                         ..
                     }| {
        view! {
            <li data-kind=kind_name(kind) data-placement=kind_name(kind)>
                <button
                    type="button"
                    aria-current=move || flag(playhead.made() == turn + 1)
                    on:click=move |_| playhead.go_to(turn + 1)
                >
                    <small>{time.map(|seconds| format!("{} ", Time(seconds)))}</small>
                    <b>{format!("{digit} in {cell} ")}</b>
                    <span>{describe(kind)}</span>
                </button>
            </li>
        }
    };
    view! {
        <div class="moves">
            <h3>"Your digits"</h3>
            <p class="note">
                "This is what each position allowed, not what you thought. A leap is a right digit that no step up to the puzzle’s rating gives at once."
            </p>
            <ol aria-label="Moves">{placements.into_iter().map(item).collect_view()}</ol>
        </div>
    }
}

fn describe(kind: PlacementKind) -> String {
    match kind {
        PlacementKind::Deduced(technique) => format!("Deduced: {technique}"),
        PlacementKind::Hinted => "Hinted".into(),
        PlacementKind::Mistake { moves, seconds } => {
            let time = seconds
                .map(|seconds| format!("{}, ", Time(seconds)))
                .unwrap_or_default();
            format!(
                "Mistake: stood for {time}{moves} {}",
                if moves == 1 { "move" } else { "moves" }
            )
        }
        PlacementKind::Leap => "Leap".into(),
    }
}
