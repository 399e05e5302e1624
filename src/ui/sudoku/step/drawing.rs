//! A step's drawing: over a board, on a board of its own, and its key.

use std::sync::Arc;

use leptos::prelude::*;

use super::shapes::{self, Arrangement};
use crate::rules::sudoku::hint::{Subject, Symbol};
use crate::rules::sudoku::{
    Cell, Cells, Digit, Drawing, House, HouseKind, Layout, Link, Mark, Role, Step, Sudoku,
};
use crate::ui::sudoku::board::LayoutLines;
use crate::ui::sudoku::spotlight::Spotlight;
use crate::ui::words::{Translate, t};
use crate::words::{Message, Span, Value, commas, msg, sentences};

/// The step's position with its drawing, as a picture. It is as wide as its parent.
#[component]
pub fn StepDiagram(
    #[prop(into)] step: Arc<Step>,
    givens: Cells,
    spotlight: Spotlight,
) -> impl IntoView {
    let (layout, digits) = (step.layout().clone(), step.digits());
    let digit = |cell: Cell| {
        let (x, y) = shapes::middle(cell);
        view! {
            <text x=x y=y class:given=givens.contains(cell)>
                {digits[cell].map(Digit::to_char)}
            </text>
        }
    };
    let written = digits.filled().iter().map(digit).collect_view();
    let view_box = shapes::view_box(&layout);
    view! {
        <div class="diagram">
            <LayoutLines layout with_squares=true />
            <svg viewBox=view_box role="img" aria-label=spoken(&digits)>
                {written}
            </svg>
            <StepOverlay step spotlight />
        </div>
    }
}

fn spoken(digits: &Sudoku) -> String {
    let layout = digits.layout();
    let square = |cell: Cell| digits[cell].map_or_else(|| msg!(step_blank).into(), Value::from);
    let row = |&house: &House| {
        let squares = commas(layout.cells_of(house).iter().map(square));
        msg!(step_row, house, squares)
    };
    let rows = layout
        .houses()
        .iter()
        .filter(|house| house.kind() == HouseKind::Row);
    t!(step_position, rows = sentences(rows.map(row)))
}

/// The whole step, or the link of its chain that is being read.
#[component]
pub fn StepOverlay(#[prop(into)] step: Arc<Step>, spotlight: Spotlight) -> impl IntoView {
    move || {
        let why = &step.explanation;
        let (drawing, words) = match spotlight.stage(why) {
            Some(stage) => (why.drawing_at(stage), &stage.plain),
            None => (why.drawing.clone(), &why.plain.reason),
        };
        let numbered = spotlight.needs_numbers(words);
        let labelled = areas_named(words);
        view! { <HintOverlay layout=step.layout().clone() drawing spotlight numbered labelled /> }
    }
}

/// The houses in these words that the numbers on the board's edges do not help to find.
fn areas_named(words: &Message) -> Vec<House> {
    use HouseKind::{Box, Extra, Region};
    let area = |span: Span| match Subject::read(&span.subject?)? {
        Subject::House(house) if matches!(house.kind(), Box | Region | Extra) => Some(house),
        _ => None,
    };
    words.spans().into_iter().filter_map(area).collect()
}

/// It fills its parent.
#[component]
pub fn HintOverlay(
    layout: Arc<Layout>,
    drawing: Drawing,
    #[prop(optional)] spotlight: Spotlight,
    /// Whether to number the rows and columns, just outside it.
    numbered: bool,
    /// Houses to write their names on.
    #[prop(optional)]
    labelled: Vec<House>,
) -> impl IntoView {
    let arrangement = Arrangement::of(&drawing, &layout);
    let large = Arrangement::in_place(&layout).size_alone();
    let mark = |&mark: &Mark| {
        let in_square = |other: &&Mark| other.candidate.cell == mark.candidate.cell;
        let is_large =
            mark.role == Role::Place && drawing.marks.iter().filter(in_square).count() == 1;
        let ((x, y), scale) = match is_large {
            true => (shapes::middle(mark.candidate.cell), large),
            false => (arrangement.point(mark.candidate), arrangement.size().0),
        };
        view! {
            <g transform=format!("translate({x} {y}) scale({scale})")>
                <Badge role=mark.role digit=mark.candidate.digit />
            </g>
        }
    };
    let marks = drawing.marks.iter().map(mark).collect_view();
    let has_marks = !drawing.marks.is_empty();
    let outline = |&house: &House| shapes::outline(layout.cells_of(house));
    let outlines: String = drawing.outlined.iter().map(outline).collect();
    let marked: Cells = drawing.marks.iter().map(|it| it.candidate.cell).collect();
    let label = |house: House| {
        let cells = layout.cells_of(house);
        let (free, any) = (cells - marked - drawing.ringed, cells.iter().last());
        let (x, y) = shapes::middle(free.iter().last().or(any)?);
        Some(view! {
            <text class="house-name" x=x y=y + 40>
                {house.name().text()}
            </text>
        })
    };
    let labels = labelled.into_iter().map(label).collect_view();
    let (view_box, side) = (shapes::view_box(&layout), layout.side() as i32);
    let halo = move || {
        let subject = spotlight.lit.get()?;
        Some(view! { <Halo subject cells=subject.cells(&layout) arrangement /> })
    };
    view! {
        <svg
            class="drawing over-board"
            class:with-marks=has_marks
            viewBox=view_box
            aria-hidden="true"
        >
            <path class="shade" d=shapes::squares(drawing.shaded) />
            <path class="stripes" d=shapes::stripes(drawing.striped) />
            <path class="outline" d=outlines />
            <path class="ring" d=shapes::rings(drawing.ringed) />
            <g class="trail">
                <Arrows links=drawing.trail arrangement />
            </g>
            <Arrows links=drawing.links arrangement />
            {marks}
            {labels}
            {numbered.then(|| view! { <EdgeNumbers side /> })}
            {halo}
        </svg>
    }
}

/// A candidate, centred on the origin.
#[component]
fn Badge(role: Role, #[prop(optional)] digit: Option<Digit>) -> impl IntoView {
    let (class, shape) = shapes::badge(role);
    view! {
        <g class=class>
            {(role != Role::Plain).then(|| view! { <path d=shape /> })}
            <text>{digit.map(Digit::to_char)}</text>
        </g>
    }
}

#[component]
pub fn Arrows(links: Vec<Link>, arrangement: Arrangement) -> impl IntoView {
    let arrow = move |link: Link| {
        let [shaft, head] = shapes::arrow(link, arrangement);
        view! {
            <path class=if link.strong { "strong" } else { "weak" } d=shaft />
            <path class="head" d=head />
        }
    };
    links.into_iter().map(arrow).collect_view()
}

#[component]
fn EdgeNumbers(side: i32) -> impl IntoView {
    let along = |number: i32| number * 100 - 50;
    let columns = (1..=side).map(|number| view! { <text x=along(number)>{number}</text> });
    let rows = (1..=side).map(|number| view! { <text y=along(number)>{number}</text> });
    view! {
        <g class="edge-numbers above">{columns.collect_view()}</g>
        <g class="edge-numbers beside">{rows.collect_view()}</g>
    }
}

/// Lights what a name in a sentence stands for.
#[component]
fn Halo(subject: Subject, cells: Cells, arrangement: Arrangement) -> impl IntoView {
    let candidate = match subject {
        Subject::Candidate(candidate) => Some(arrangement.point(candidate)),
        Subject::Square(_) | Subject::House(_) => None,
    };
    let radius = arrangement.size().1 + 4;
    view! {
        <g class="lit">
            <path d=shapes::outline(cells) />
            {candidate.map(|(x, y)| view! { <circle cx=x cy=y r=radius /> })}
        </g>
    }
}

/// What each symbol in the step's drawing means.
#[component]
pub fn DrawingKey(#[prop(into)] step: Arc<Step>) -> impl IntoView {
    let entry = |(symbol, meaning): &(Symbol, Message)| {
        let sample = match *symbol {
            Symbol::Ring => view! { <circle class="ring" r="14" /> }.into_any(),
            Symbol::Mark(role) => view! { <Badge role /> }.into_any(),
            Symbol::Link { strong } => {
                let class = if strong { "strong" } else { "weak" };
                view! { <path class=class d="M-18 0h36" /> }.into_any()
            }
        };
        view! {
            <span>
                <svg class="drawing" viewBox="-18 -18 36 36">
                    {sample}
                </svg>
                {meaning.text()}
            </span>
        }
    };
    // The sentences and their legend tell a screen reader all that the drawing shows.
    view! {
        <p class="drawing-key" aria-hidden="true">
            {step.explanation.key.iter().map(entry).collect_view()}
        </p>
    }
}
