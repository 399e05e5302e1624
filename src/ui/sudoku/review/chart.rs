//! Right digits against time.

use leptos::prelude::*;

use super::moves::kind_name;
use super::player::Playhead;
use crate::rules::sudoku::game::Time;
use crate::rules::sudoku::review::{Placement, PlacementKind, Replay, Review, Stall};
use crate::ui::words::t;

const WIDTH: usize = 480;
const HEIGHT: usize = 150;

#[component]
pub fn Chart(review: Review, playhead: Playhead) -> impl IntoView {
    let times = playhead.with_replay(Replay::times);
    let digits = review.progress.last().copied().unwrap_or_default();
    let (title, ending, description) = match times.as_ref().and_then(|times| times.last()) {
        Some(&seconds) => {
            let time = Time(seconds as u32).to_string();
            let description = t!(review_chart_by_time_spoken, digits, time = &time);
            (t!(review_chart_by_time), time, description)
        }
        None => {
            let moves = playhead.end();
            let description = t!(review_chart_by_moves_spoken, digits, moves);
            (
                t!(review_chart_by_moves),
                t!(review_chart_end, moves),
                description,
            )
        }
    };
    let xs = scaled(
        &times.unwrap_or_else(|| (0..=playhead.end()).collect()),
        WIDTH,
    );
    let ys: Vec<usize> = scaled(&review.progress, HEIGHT)
        .iter()
        .map(|y| HEIGHT - y)
        .collect();
    let stairs: String = xs
        .iter()
        .zip(&ys)
        .map(|(x, y)| format!("H{x}V{y}"))
        .collect();
    let line = format!("M0 {}{stairs}", ys[0]);
    let area = format!("{line}V{HEIGHT}H0Z");

    let band = |stall: &Stall| {
        let (from, to) = (xs[stall.made], xs[stall.ended]);
        view! { <rect class="stall" x=from width=to.saturating_sub(from) height=HEIGHT /> }
    };
    let bands = review.stalls.iter().map(band).collect_view();
    let stands_out = |placement: &&Placement| !matches!(placement.kind, PlacementKind::Deduced(_));
    let spot = |placement: &Placement| {
        let after = placement.turn + 1;
        (xs[after], ys[after], kind_name(placement.kind))
    };
    let mut spots: Vec<_> = review
        .placements
        .iter()
        .filter(stands_out)
        .map(spot)
        .collect();
    // In a long game, many fall on one point.
    spots.dedup();
    let dot = |(x, y, kind): (usize, usize, &'static str)| view! { <circle data-placement=kind cx=x cy=y r="4" /> };
    let dots = spots.into_iter().map(dot).collect_view();
    view! {
        <figure class="chart">
            <h3>{title}</h3>
            <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}") role="img" aria-label=description>
                {bands}
                <path class="area" d=area />
                <path class="curve" d=line />
                {dots}
                <path class="playhead" d=move || format!("M{} 0V{HEIGHT}", xs[playhead.made()]) />
            </svg>
            <figcaption class="note">
                <span>{t!(review_chart_start)}</span>
                <span>{(!review.stalls.is_empty()).then(|| t!(review_chart_stalls))}</span>
                <span>{ending}</span>
            </figcaption>
        </figure>
    }
}

/// The values, stretched so that the greatest is `size`.
fn scaled(values: &[usize], size: usize) -> Vec<usize> {
    let greatest = values.iter().copied().max().unwrap_or_default().max(1);
    values.iter().map(|value| value * size / greatest).collect()
}
