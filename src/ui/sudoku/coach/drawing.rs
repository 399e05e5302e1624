//! What the coach draws on the player's board.

use leptos::prelude::*;

use super::links::LinkOverlay;
use crate::rules::sudoku::{Drawing, Hint, Step};
use crate::ui::sudoku::state::{Analysis, Card, Coach, GameState};
use crate::ui::sudoku::step::{HintOverlay, StepDiagram, StepOverlay};

#[component]
pub fn CoachDrawing() -> impl IntoView {
    let coach @ Coach { spotlight, .. } = expect_context();
    let game: GameState = expect_context();
    let plain = move |drawing: Drawing| view! { <HintOverlay drawing spotlight /> }.into_any();
    move || {
        Some(match coach.card.get()? {
            Card::Where(open) => plain(Drawing::default().shade(open.explanation.focus)),
            Card::Why(open) => match &open.hint {
                Hint::Step(step) => {
                    view! { <StepOverlay step=Step::clone(step) spotlight /> }.into_any()
                }
                _ => plain(open.explanation.drawing.clone()),
            },
            Card::Mistakes(_) => plain(Drawing::default()),
            Card::Note(_) => return None,
            Card::Analysis(Analysis::Links) => view! { <LinkOverlay /> }.into_any(),
            Card::Analysis(Analysis::Steps(_)) => {
                let step = coach.chosen.get()?;
                view! { <StepOverlay step spotlight /> }.into_any()
            }
            // A step of the path has a position of its own, which covers the player's.
            Card::Analysis(Analysis::Path(_)) => {
                let (step, givens) = (coach.chosen.get()?, game.givens.get());
                view! { <StepDiagram step givens spotlight on:click=move |_| coach.choose(None) /> }
                    .into_any()
            }
        })
    }
}
