//! A lesson's worked example, and the puzzle that needs its technique.

use std::sync::Arc;

use leptos::prelude::*;
use rand::Rng;

use crate::browser::{entropy, location};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::course::{Example, Sequel, Topic};
use crate::rules::sudoku::game::{Game, Origin, Replacement};
use crate::rules::sudoku::{Cells, Step, Sudoku};
use crate::ui::job::JobSlot;
use crate::ui::route::Page;
use crate::ui::sudoku::spotlight::Spotlight;
use crate::ui::sudoku::state::{Errors, Loader, Setting, Settings};
use crate::ui::sudoku::step::{DrawingKey, StepDiagram, StepExplanation};
use crate::ui::widgets::Button;
use crate::ui::words::t;
use crate::worker::jobs::course::{DealNeeding, WorkExample};
use crate::worker::jobs::sudoku::Generate;

/// A new spotlight, with coordinates only if the expert tools are on.
pub fn reader() -> Spotlight {
    let settings: Settings = expect_context();
    Spotlight::default().for_reader(untrack(|| settings.is_on(Setting::ExpertTools)))
}

/// A step on a drawn board of its own.
#[component]
pub fn WorkedStep(step: Step, givens: Cells) -> impl IntoView {
    let (step, spotlight) = (Arc::new(step), reader());
    view! {
        <div class="worked-step">
            <StepDiagram step=step.clone() givens spotlight />
            <StepExplanation step=step.clone() spotlight />
            <DrawingKey step />
        </div>
    }
}

#[component]
pub fn WorkedExample(topic: Topic) -> impl IntoView {
    let (loader, errors): (Loader, Errors) = (expect_context(), expect_context());
    let example = JobSlot::new().resource(move || Some(WorkExample(topic)));
    let offer = move |sequel: Sequel| {
        let label = match sequel {
            Sequel::Needing(_) => t!(course_play),
            Sequel::Dealt(..) => t!(course_play_kind),
            Sequel::Unknown => {
                return view! { <p class="note">{t!(course_no_puzzle)}</p> }.into_any();
            }
        };
        view! { <Button label on_press=move || play(sequel, loader, errors) /> }.into_any()
    };
    let worked = move |Example {
                           givens,
                           step,
                           sequel,
                       }: Example| {
        view! {
            <WorkedStep step givens />
            {sequel.map(offer)}
        }
    };
    move || example.get().flatten().map(worked)
}

/// Goes to the board, where the wait shows and the player is asked about the game that is there.
fn play(sequel: Sequel, loader: Loader, errors: Errors) {
    location::go(&Page::Sudoku.href());
    let (slot, seed) = (loader.slot, entropy::rng().next_u64());
    slot.start(async move {
        let dealt: Option<(Sudoku, Origin)> = match sequel {
            Sequel::Needing(technique) => {
                let givens = slot.run(DealNeeding { technique, seed }).await;
                givens.map(|givens| (givens.into(), Origin::Needing(technique)))
            }
            Sequel::Dealt(kind, level) => Some((
                slot.run(Generate { kind, level, seed }).await,
                Origin::Dealt,
            )),
            Sequel::Unknown => None,
        };
        let Some((givens, origin)) = dealt else {
            return errors.show(t!(course_no_puzzle));
        };
        let game = Game::new(Board::new(&givens).into(), origin);
        loader.offer(Replacement::Fresh, game);
    });
}
