//! A drawing, laid over a board.

use std::sync::Arc;

use leptos::prelude::*;

use super::shapes::{self, Layout};
use super::spotlight::Spotlight;
use crate::rules::sudoku::hint::Subject;
use crate::rules::sudoku::{Drawing, Link, Mark, Role, Step};

/// The whole step, or the link of its chain that is being read.
#[component]
pub fn StepOverlay(#[prop(into)] step: Arc<Step>, spotlight: Spotlight) -> impl IntoView {
    move || {
        let drawing = match spotlight.stage(&step.explanation) {
            Some(stage) => step.explanation.drawing_at(stage),
            None => step.drawing().clone(),
        };
        view! { <HintOverlay drawing spotlight /> }
    }
}

/// It fills its parent, and numbers the rows and columns just outside it.
#[component]
pub fn HintOverlay(drawing: Drawing, #[prop(optional)] spotlight: Spotlight) -> impl IntoView {
    let layout = Layout::of(&drawing);
    let arrows = |links: &[Link]| {
        links
            .iter()
            .map(|&link| view! { <Arrow link layout /> })
            .collect_view()
    };
    let mark = |&mark: &Mark| {
        let in_square = |other: &&Mark| other.candidate.cell == mark.candidate.cell;
        let is_large =
            mark.role == Role::Place && drawing.marks.iter().filter(in_square).count() == 1;
        let ((x, y), scale) = match is_large {
            true => (shapes::middle(mark.candidate.cell), "2.5"),
            false => (layout.point(mark.candidate), layout.scale()),
        };
        view! {
            <g transform=format!("translate({x} {y}) scale({scale})")>
                <Badge role=mark.role digit=mark.candidate.digit.get() />
            </g>
        }
    };
    let has_marks = !drawing.marks.is_empty();
    view! {
        <svg
            class="drawing over-board"
            class:with-marks=has_marks
            viewBox="0 0 900 900"
            aria-hidden="true"
        >
            <path class="shade" d=shapes::squares(drawing.shaded) />
            <path class="outline" d=shapes::outlines(&drawing.outlined) />
            <path class="ring" d=shapes::rings(drawing.ringed) />
            <g class="trail">{arrows(&drawing.trail)}</g>
            {arrows(&drawing.links)}
            {drawing.marks.iter().map(mark).collect_view()}
            <EdgeNumbers />
            {move || spotlight.lit.get().map(|subject| view! { <Halo subject layout /> })}
        </svg>
    }
}

/// A candidate, centred on the origin.
#[component]
pub(super) fn Badge(role: Role, #[prop(optional)] digit: Option<u8>) -> impl IntoView {
    let (class, shape) = shapes::badge(role);
    view! {
        <g class=class>
            {(role != Role::Plain).then(|| view! { <path d=shape /> })} <text>{digit}</text>
        </g>
    }
}

#[component]
fn Arrow(link: Link, layout: Layout) -> impl IntoView {
    let [shaft, head] = shapes::arrow(link, layout);
    view! {
        <path class=if link.strong { "strong" } else { "weak" } d=shaft />
        <path class="head" d=head />
    }
}

#[component]
fn EdgeNumbers() -> impl IntoView {
    let along = |number: i32| number * 100 - 50;
    let columns = (1..=9).map(|number| view! { <text x=along(number)>{number}</text> });
    let rows = (1..=9).map(|number| view! { <text y=along(number)>{number}</text> });
    view! {
        <g class="edge-numbers above">{columns.collect_view()}</g>
        <g class="edge-numbers beside">{rows.collect_view()}</g>
    }
}

#[component]
fn Halo(subject: Subject, layout: Layout) -> impl IntoView {
    let candidate = match subject {
        Subject::Candidate(candidate) => Some(layout.point(candidate)),
        Subject::Square(_) | Subject::House(_) => None,
    };
    let radius = layout.radius() + 4;
    let frame = match subject {
        Subject::House(house) => shapes::outlines(&[house]),
        Subject::Square(_) | Subject::Candidate(_) => {
            shapes::squares(subject.cells(&crate::rules::sudoku::Layout::classic()))
        }
    };
    view! {
        <g class="lit">
            <path d=frame />
            {candidate.map(|(x, y)| view! { <circle cx=x cy=y r=radius /> })}
        </g>
    }
}
