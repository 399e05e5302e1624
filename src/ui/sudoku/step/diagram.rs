//! A step on a board of its own.

use std::sync::Arc;

use leptos::prelude::*;

use super::overlay::StepOverlay;
use super::shapes;
use super::spotlight::Spotlight;
use crate::rules::sudoku::{Cell, Digit, Grid, House, Step, Sudoku};

/// The step's position with its drawing, as a picture. It is as wide as its parent.
#[component]
pub fn StepDiagram(
    #[prop(into)] step: Arc<Step>,
    givens: Grid,
    spotlight: Spotlight,
) -> impl IntoView {
    let grid = step.digits();
    let digit = |cell: Cell| {
        let (x, y) = shapes::middle(cell);
        let is_given = givens[cell].is_some();
        view! {
            <text x=x y=y class:given=is_given>
                {grid[cell].map(Digit::get)}
            </text>
        }
    };
    view! {
        <div class="diagram">
            <svg viewBox="0 0 900 900" role="img" aria-label=spoken(&grid)>
                <path class="thin" d=rules(100) />
                <path class="thick" d=rules(300) />
                {grid.filled().iter().map(digit).collect_view()}
            </svg>
            <StepOverlay step spotlight />
        </div>
    }
}

fn rules(apart: usize) -> String {
    let inner = (apart..900).step_by(apart);
    inner.map(|at| format!("M{at} 0v900M0 {at}h900")).collect()
}

fn spoken(grid: &Sudoku) -> String {
    let word = |cell: Cell| grid[cell].map_or("blank".into(), |digit| digit.to_string());
    let row = |house: House| {
        let words: Vec<String> = house.cells().iter().map(word).collect();
        format!(" In {house}: {}.", words.join(", "))
    };
    let rows: String = (0..9).map(House::row).map(row).collect();
    format!("The position.{rows}")
}
