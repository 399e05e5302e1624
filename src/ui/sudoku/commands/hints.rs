//! Asking for a hint, and following it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::rules::sudoku::Hint;
use crate::ui::sudoku::state::{Card, OpenHint, Setting, SudokuState};
use crate::ui::words::t;
use crate::words::{Message, sentences};
use crate::worker::jobs::hints::{Advice, FindHint, MarkedGrid};

/// Shows a card, and tells a screen reader.
pub fn tell(state: &SudokuState, card: Card, words: &Message) {
    let is_expert = untrack(|| state.settings.is_on(Setting::ExpertTools));
    let reader = state.coach.spotlight.for_reader(is_expert);
    state.notices.say(&reader.spoken(words));
    state.coach.show(card);
}

pub fn note(state: &SudokuState, words: &Message) {
    tell(state, Card::Note(words.clone()), words);
}

/// Three presses: where to look, why, and do it. Any other work gives way.
pub fn hint(&state: &SudokuState) {
    let coach = state.coach;
    if coach.is_seeking_hint() {
        return coach.hint_presses.set_value(2);
    }
    coach.slot.cancel();
    match coach.card.get() {
        Some(Card::Where(open)) => explain(&state, open),
        Some(Card::Why(open)) => follow(&state, &open.hint),
        _ => {
            coach.move_on();
            let job = job(&state, 0);
            coach.start(async move {
                let advice = coach.slot.run(job).await;
                receive(&state, advice, 0, coach.hint_presses.get_value() > 1);
            });
            coach.hint_presses.set_value(1);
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
    let (coach, passed) = (state.coach, open.passed + 1);
    let job = job(&state, passed);
    coach.start(async move {
        let advice = coach.slot.run(job).await;
        if advice.hint == open.hint {
            state.notices.toast(&t!(coach_no_other_step));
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
    if let Some(why) = hint.message() {
        return match hint {
            Hint::NoStep => tell(state, Card::NoStep, &why),
            _ => note(state, &why),
        };
    } else if hint == Hint::Solved {
        return;
    }
    let open = Arc::new(OpenHint {
        hint,
        explanation,
        passed,
    });
    if is_explained {
        explain(state, open);
    } else {
        let why = &open.explanation;
        let words = sentences(why.focus_legend.iter().chain([&why.look]).cloned()).into();
        tell(state, Card::Where(open), &words);
    }
}

fn explain(state: &SudokuState, open: Arc<OpenHint>) {
    let why = &open.explanation;
    let told = why.legend.iter().chain([&why.reason, &why.conclusion]);
    let words = sentences(told.cloned()).into();
    tell(state, Card::Why(open), &words);
}

pub fn follow(state: &SudokuState, hint: &Hint) {
    let tidy = state.settings.is_on(Setting::TidyMarks);
    state.game.update(|game| game.follow_hint(hint, tidy));
    state.notices.say(&t!(coach_applied));
}
