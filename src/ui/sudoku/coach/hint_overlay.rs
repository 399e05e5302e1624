//! A hint, drawn over the board. A square is 100 units wide.

use leptos::prelude::*;

use crate::rules::sudoku::hint::{Hint, Link, Role};
use crate::rules::sudoku::{Candidate, Cell, Cells, Digit, Step};
use crate::ui::sudoku::state::{Card, Coach};

#[component]
pub fn HintOverlay() -> impl IntoView {
    let coach: Coach = expect_context();
    move || {
        let (shaded, step) = match coach.card.get()? {
            Card::Where(hint) => (vec![Card::focus(&hint)], None),
            Card::Why(hint) => match &*hint {
                Hint::Step(step) => {
                    let houses = step.explanation.houses.iter().map(|house| house.cells());
                    (houses.collect(), Some(step_view(step)))
                }
                Hint::WrongEntry(cell) | Hint::MissingMark(Candidate { cell, .. }) => {
                    (vec![Cells::of(*cell)], None)
                }
                _ => return None,
            },
            _ => return None,
        };
        let is_step = step.is_some();
        let shade = |cells| view! { <path class="shade" d=squares(cells) /> };
        Some(view! {
            <svg class="drawing" class:step=is_step viewBox="0 0 900 900" aria-hidden="true">
                {shaded.into_iter().map(shade).collect_view()}
                {step}
            </svg>
        })
    }
}

fn step_view(step: &Step) -> impl IntoView + use<> {
    let is_filled = |cell: Cell| step.candidates[cell.index()].is_empty();
    // Without a pattern among the candidates, they would only be clutter.
    let needs_candidates = !step.remove.is_empty()
        || step
            .explanation
            .marks
            .iter()
            .any(|(mark, _)| !is_filled(mark.cell) && Some(*mark) != step.place);
    let role = |candidate: Candidate| {
        let mark = step
            .explanation
            .marks
            .iter()
            .find(|mark| mark.0 == candidate);
        match mark.map(|mark| mark.1) {
            _ if step.place == Some(candidate) => "place",
            _ if step.remove.contains(&candidate) => "remove",
            Some(Role::Pattern) => "pattern",
            Some(Role::Other) => "other",
            Some(Role::On) => "on",
            Some(Role::Off) => "off",
            None => "",
        }
    };
    let candidate = |candidate: Candidate| {
        let role = role(candidate);
        let middle = Candidate::new(candidate.cell, Digit::from_index(4));
        let ((x, y), scale) = if needs_candidates {
            (spot(candidate), "1")
        } else {
            (spot(middle), "2.5")
        };
        (needs_candidates || !role.is_empty()).then(|| {
            view! {
                <g class=role transform=format!("translate({x} {y}) scale({scale})")>
                    {(!role.is_empty()).then(|| view! { <path d=badge(role) /> })}
                    <text>{candidate.digit.get()}</text>
                </g>
            }
        })
    };
    let in_cell = |cell: Cell| {
        step.candidates[cell.index()]
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    };
    let cited = step
        .explanation
        .marks
        .iter()
        .map(|mark| mark.0.cell)
        .filter(|&cell| is_filled(cell));
    let rings: String = cited.map(ring).collect();
    let arrow = |link: &Link| view! { <path class=if link.strong { "strong" } else { "weak" } d=arrow(link) /> };
    view! {
        <path class="cited" d=rings />
        {step.explanation.links.iter().map(arrow).collect_view()}
        {Cell::all().flat_map(in_cell).filter_map(candidate).collect_view()}
    }
}

fn origin(cell: Cell) -> (i32, i32) {
    (cell.column() as i32 * 100, cell.row() as i32 * 100)
}

/// Candidates lie three by three.
fn spot(Candidate { cell, digit }: Candidate) -> (i32, i32) {
    let ((x, y), index) = (origin(cell), digit.index() as i32);
    (x + 20 + index % 3 * 30, y + 20 + index / 3 * 30)
}

fn squares(cells: Cells) -> String {
    cells
        .iter()
        .map(origin)
        .map(|(x, y)| format!("M{x} {y}h100v100h-100z"))
        .collect()
}

fn ring(cell: Cell) -> String {
    let (x, y) = origin(cell);
    format!("M{x} {y}m10 50a40 40 0 0 0 80 0a40 40 0 0 0-80 0")
}

/// Roles differ in shape as well as in colour.
fn badge(role: &str) -> &'static str {
    match role {
        "other" | "off" => "M-14-14h28v28h-28z",
        "remove" => "M-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0M-11 11L11-11",
        _ => "M-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0",
    }
}

/// A gentle curve, so that arrows along one line do not hide each other, and a head at its end.
fn arrow(link: &Link) -> String {
    let (from, to) = (spot(link.from), spot(link.to));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let bend = if link.from.cell == link.to.cell {
        2
    } else {
        10
    };
    let via = (from.0 + dx / 2 + dy / bend, from.1 + dy / 2 - dx / bend);

    let back = (via.0 - to.0, via.1 - to.1);
    let length = (back.0 * back.0 + back.1 * back.1).isqrt().max(1);
    let point = |along: i32, across: i32| {
        let x = to.0 + (back.0 * along - back.1 * across) / length;
        let y = to.1 + (back.1 * along + back.0 * across) / length;
        format!("{x} {y}")
    };
    let (tip, left, right) = (point(16, 0), point(26, 6), point(26, -6));
    format!(
        "M{} {}Q{} {} {tip}M{left}L{tip}M{right}L{tip}",
        from.0, from.1, via.0, via.1
    )
}
