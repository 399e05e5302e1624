//! Help that is given when asked for: hints, the check and reveals.

use std::sync::Arc;

use leptos::prelude::*;

use super::entry::say_focus;
use crate::rules::sudoku::hint::Hint;
use crate::rules::sudoku::{Cells, Grid};
use crate::ui::sudoku::state::{Card, NO_SOLUTION, SEVERAL_SOLUTIONS, Setting, SudokuState};
use crate::worker::jobs::sudoku::{Advise, Solutions, Solve};

fn tell(state: &SudokuState, card: Card) {
    state.notices.say(&card.words());
    state.coach.card.set(Some(card));
}

/// Three presses: where to look, why, and do it.
pub fn hint(&state: &SudokuState) {
    let SudokuState { game, coach, .. } = state;
    match coach.card.get() {
        Some(Card::Where(hint)) => tell(&state, Card::Why(hint)),
        Some(Card::Why(hint)) => {
            let tidy = state.settings.is_on(Setting::TidyMarks);
            game.update(|game| game.follow_hint(&hint, tidy));
            state.notices.say("Done.");
        }
        _ if coach.slot.is_busy() => coach.impatient.set_value(true),
        _ => {
            coach.move_on();
            coach.impatient.set_value(false);
            let job = Advise::from(&*game.board.read());
            coach
                .slot
                .start(async move { receive(&state, coach.slot.run(job).await) });
        }
    }
}

fn receive(state: &SudokuState, hint: Hint) {
    match hint {
        Hint::NoSolution => tell(state, Card::Note(NO_SOLUTION)),
        Hint::SeveralSolutions => tell(state, Card::Note(SEVERAL_SOLUTIONS)),
        Hint::Solved => {}
        hint => {
            let gives_away = match &hint {
                Hint::Step(step) => step.place.map(|place| place.cell),
                _ => None,
            };
            state.game.update(|game| game.count_hint(gives_away));
            let card = if state.coach.impatient.get_value() {
                Card::Why
            } else {
                Card::Where
            };
            tell(state, card(Arc::new(hint)));
        }
    }
}

pub fn check(state: &SudokuState) {
    with_solution(state, |state, solution| {
        let mistakes = state.game.board.read().mistakes(solution);
        state.coach.mark_wrong(mistakes);
        tell(
            state,
            match mistakes {
                Cells::NONE => Card::Note("Every entry so far is right."),
                _ => Card::Mistakes(mistakes),
            },
        );
    });
}

pub fn rewind(state: &SudokuState) {
    with_solution(state, |state, solution| {
        state.game.update(|game| game.rewind(solution));
        state.notices.toast("Back to before the first mistake.");
    });
}

pub fn reveal_square(state: &SudokuState) {
    with_solution(state, |state, solution| {
        let (cell, tidy) = (
            state.selection.get().cursor,
            state.settings.is_on(Setting::TidyMarks),
        );
        if state
            .game
            .update(|game| game.reveal_square(cell, solution, tidy))
        {
            say_focus(state);
        } else {
            tell(state, Card::Note("That square is already right."));
        }
    });
}

pub fn reveal_solution(state: &SudokuState) {
    with_solution(state, |state, solution| {
        let tidy = state.settings.is_on(Setting::TidyMarks);
        state
            .game
            .update(|game| game.reveal_solution(solution, tidy));
    });
}

/// Goes on once the puzzle's one solution is known, or says that it has none.
fn with_solution(&state: &SudokuState, then: fn(&SudokuState, &Grid)) {
    let (known, givens) = (state.grading.solutions.get(), state.game.givens.get());
    state.coach.move_on();
    state.coach.slot.start(async move {
        let solutions = match known {
            Some(solutions) => solutions,
            None => state.coach.slot.run(Solve(givens)).await,
        };
        match solutions {
            Solutions::None => tell(&state, Card::Note(NO_SOLUTION)),
            Solutions::Several => tell(&state, Card::Note(SEVERAL_SOLUTIONS)),
            Solutions::One(solution) => untrack(|| then(&state, &solution)),
        }
    });
}
