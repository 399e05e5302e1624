//! Each digit that was entered, and its kind.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::player::Playhead;
use crate::browser::frame::on_next_frame;
use crate::rules::sudoku::Candidate;
use crate::rules::sudoku::game::Time;
use crate::rules::sudoku::review::{Placement, PlacementKind};
use crate::ui::effects::effect;
use crate::ui::widgets::flag;
use crate::ui::words::t;

/// A long list is built over several frames, so that the page never freezes.
const ROWS_A_FRAME: usize = 100;

/// Its `data-` value.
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
    let kinds = [
        ("deduced", t!(review_count_deduced)),
        ("hinted", t!(review_count_hinted)),
        ("mistake", t!(review_count_mistakes)),
        ("leap", t!(review_count_leaps)),
    ];
    let count = |(name, label): (&'static str, String)| {
        let of_kind = placements
            .iter()
            .filter(|each| kind_name(each.kind) == name);
        view! {
            <div data-placement=name>
                <dt>{label}</dt>
                <dd>{of_kind.count()}</dd>
            </div>
        }
    };
    view! { <dl class="counts">{kinds.into_iter().map(count).collect_view()}</dl> }
}

#[component]
pub fn Moves(placements: Vec<Placement>, playhead: Playhead) -> impl IntoView {
    let batches = placements.len().div_ceil(ROWS_A_FRAME);
    let (built, set_built) = signal(batches.min(1));
    effect(move || {
        let next = built.get() + 1;
        if next <= batches {
            on_next_frame(move || _ = set_built.try_set(next));
        }
    });
    // Tab stops at one row, and the arrows go to the others.
    let tab_stop = RwSignal::new(placements.first().map_or(0, |first| first.turn));
    let batch = move |number: usize| {
        let rows = placements
            .iter()
            .skip(number * ROWS_A_FRAME)
            .take(ROWS_A_FRAME);
        rows.map(|&placement| view! { <Row placement playhead tab_stop /> })
            .collect_view()
    };
    view! {
        <div class="moves">
            <h3>{t!(review_digits)}</h3>
            <p class="note">{t!(review_digits_note)}</p>
            <ol aria-label=t!(review_moves) on:keydown=|event| _ = move_focus(&event)>
                <For each=move || 0..built.get() key=|&number| number children=batch />
            </ol>
        </div>
    }
}

fn move_focus(event: &KeyboardEvent) -> Option<()> {
    let row = event_target::<Element>(event).parent_element()?;
    let next = match event.key().as_str() {
        "ArrowUp" => row.previous_element_sibling(),
        "ArrowDown" => row.next_element_sibling(),
        "Home" => row.parent_element()?.first_element_child(),
        "End" => row.parent_element()?.last_element_child(),
        _ => None,
    };
    let button: HtmlElement = next?.first_element_child()?.unchecked_into();
    event.prevent_default();
    button.focus().ok()
}

#[component]
fn Row(placement: Placement, playhead: Playhead, tab_stop: RwSignal<usize>) -> impl IntoView {
    let (Candidate { cell, digit }, kind) = (placement.entered, placement.kind);
    let made = placement.turn + 1;
    view! {
        <li data-kind=kind_name(kind) data-placement=kind_name(kind)>
            <button
                type="button"
                aria-current=move || flag(playhead.made() == made)
                tabindex=move || if tab_stop.get() == placement.turn { "0" } else { "-1" }
                on:focus=move |_| tab_stop.set(placement.turn)
                on:click=move |_| playhead.go_to(made)
            >
                <small>{placement.time.map(|seconds| format!("{} ", Time(seconds)))}</small>
                <b>{t!(review_entry, digit, cell)}</b>
                " "
                <span>{describe(kind)}</span>
            </button>
        </li>
    }
}

fn describe(kind: PlacementKind) -> String {
    match kind {
        PlacementKind::Deduced(technique) => t!(review_deduced, technique),
        PlacementKind::Hinted => t!(review_hinted),
        PlacementKind::Mistake { moves, seconds } => match seconds {
            Some(seconds) => t!(
                review_timed_mistake,
                moves,
                time = Time(seconds).to_string()
            ),
            None => t!(review_mistake, moves),
        },
        PlacementKind::Leap => t!(review_leap),
    }
}
