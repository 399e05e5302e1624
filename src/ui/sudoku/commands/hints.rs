//! Asking for a hint, and following it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::rules::sudoku::Hint;
use crate::ui::sudoku::state::{
    Card, NO_SOLUTION, OpenHint, SEVERAL_SOLUTIONS, Setting, SudokuState,
};
use crate::worker::jobs::hints::{Advice, FindHint, MarkedGrid};

/// Shows a card, and tells a screen reader.
pub fn tell(state: &SudokuState, card: Card, words: &str) {
    state.notices.say(words);
    state.coach.show(card);
}

pub fn note(state: &SudokuState, words: &'static str) {
    tell(state, Card::Note(words), words);
}

/// Three presses: where to look, why, and do it.
pub fn hint(&state: &SudokuState) {
    let coach = state.coach;
    match coach.card.get() {
        Some(Card::Where(open)) => explain(&state, open),
        Some(Card::Why(open)) => follow(&state, &open.hint),
        None if coach.slot.is_busy() => coach.impatient.set_value(true),
        _ => {
            coach.move_on();
            coach.impatient.set_value(false);
            let job = job(&state, 0);
            coach.slot.start(async move {
                let advice = coach.slot.run(job).await;
                receive(&state, advice, 0, coach.impatient.get_value());
            });
        }
    }
}

/// A different step, shown as fully as the one that it replaces.
pub fn another(&state: &SudokuState) {
    let (open, is_explained) = match state.coach.card.get() {
        Some(Card::Where(open)) => (open, false),
        Some(Card::Why(open)) => (open, true),
        _ => return,
    };
    let (slot, passed) = (state.coach.slot, open.passed + 1);
    let job = job(&state, passed);
    slot.start(async move {
        let advice = slot.run(job).await;
        if advice.hint == open.hint {
            state.notices.toast("There is no other step here.");
        } else {
            receive(&state, advice, passed, is_explained);
        }
    });
}

fn job(state: &SudokuState, passed: usize) -> FindHint {
    let board = MarkedGrid::from(&*state.game.board.read());
    FindHint { board, passed }
}

pub fn receive(
    state: &SudokuState,
    Advice { hint, explanation }: Advice,
    passed: usize,
    is_explained: bool,
) {
    let gives_away = match &hint {
        Hint::NoSolution => return note(state, NO_SOLUTION),
        Hint::SeveralSolutions => return note(state, SEVERAL_SOLUTIONS),
        Hint::Solved => return,
        Hint::WrongEntry(_) | Hint::IncompleteMarks(_) => None,
        Hint::Step(step) => step.place.map(|place| place.cell),
    };
    state.game.update(|game| game.count_hint(gives_away));
    let open = Arc::new(OpenHint {
        hint,
        explanation,
        passed,
    });
    if is_explained {
        explain(state, open);
    } else {
        let words = open.explanation.look.to_string();
        tell(state, Card::Where(open), &words);
    }
}

fn explain(state: &SudokuState, open: Arc<OpenHint>) {
    let words = format!(
        "{} {}",
        open.explanation.reason, open.explanation.conclusion
    );
    tell(state, Card::Why(open), &words);
}

pub fn follow(state: &SudokuState, hint: &Hint) {
    let tidy = state.settings.is_on(Setting::TidyMarks);
    state.game.update(|game| game.follow_hint(hint, tidy));
    state.notices.say("Done.");
}
