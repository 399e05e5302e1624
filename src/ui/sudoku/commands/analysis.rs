//! The expert's tools: the solving path, all steps, singles, links and copying.

use std::sync::Arc;

use leptos::prelude::*;

use super::hints::{follow, receive, tell};
use crate::rules::sudoku::hint::{Position, pencil_grid};
use crate::rules::sudoku::{Hint, Step, Sudoku};
use crate::ui::sudoku::state::{Analysis, Card, Setting, SudokuState};
use crate::ui::words::t;
use crate::words::msg;
use crate::worker::job::Job;
use crate::worker::jobs::hints::{Advice, FindPath, FindSingles, FindSteps, MarkedGrid};

pub fn show_path(state: &SudokuState) {
    ask(state, FindPath, |state, steps| {
        list(state, Analysis::Path, steps);
    });
}

pub fn show_steps(state: &SudokuState) {
    // An open list is up to date, as any move closes it.
    if matches!(
        state.coach.card.get(),
        Some(Card::Analysis(Analysis::Steps(_)))
    ) {
        return state.coach.slot.cancel();
    }
    ask(state, FindSteps, |state, steps| {
        list(state, Analysis::Steps, steps);
    });
}

fn list(state: &SudokuState, view: fn(Vec<Arc<Step>>) -> Analysis, steps: Vec<Step>) {
    state.notices.say(&t!(analysis_count, count = steps.len()));
    let steps = steps.into_iter().map(Arc::new).collect();
    state.coach.show(Card::Analysis(view(steps)));
}

pub fn apply_chosen(state: &SudokuState) {
    if let Some(step) = state.coach.chosen.get() {
        follow(state, &Hint::Step(Box::new(Step::clone(&step))));
    }
}

pub fn fill_singles(state: &SudokuState) {
    ask(state, FindSingles, |state, singles: Sudoku| {
        let tidy = state.settings.is_on(Setting::TidyMarks);
        state.game.update(|game| game.fill_in(&singles, tidy));
        state
            .notices
            .toast(&t!(analysis_singles, count = singles.filled().len()));
    });
}

pub fn draw_links(state: &SudokuState) {
    state.coach.slot.cancel();
    tell(state, Card::Analysis(Analysis::Links), &msg!(links_begin));
}

pub fn copy_position(state: &SudokuState) {
    let position = Position::of_board(&state.game.board.read());
    state.notices.copy(&pencil_grid(&position));
}

/// Asks about the board. A mistake that stands in the way is shown as a hint would show it.
fn ask<T: 'static, J: Job<Output = Result<T, Advice>>>(
    &state: &SudokuState,
    job: fn(MarkedGrid) -> J,
    then: fn(&SudokuState, T),
) {
    let job = job(MarkedGrid::from(&*state.game.board.read()));
    state.coach.start(async move {
        let outcome = state.coach.slot.run(job).await;
        untrack(|| match outcome {
            Ok(answer) => then(&state, answer),
            Err(advice) => receive(&state, advice, 0, false),
        });
    });
}
