//! A drill: find the step, and enter its digit or remove its mark.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::drill_state::DrillState;
use super::heading::Heading;
use crate::rules::sudoku::course::{Answer, Judgement, Practice, Round, needs_marks};
use crate::rules::sudoku::{Candidate, Cells, Digit, Technique};
use crate::ui::events::{TAKES_TEXT, is_within, on_window};
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::board::BoardGrid;
use crate::ui::sudoku::shortcuts::{keystroke, move_selection};
use crate::ui::sudoku::state::{CourseState, Selection, SelectionState};
use crate::ui::sudoku::step::{DrawingKey, Spotlight, StepExplanation, StepOverlay};
use crate::ui::widgets::Button;

#[component]
pub fn DrillPage(technique: Technique) -> impl IntoView {
    let drill = DrillState::new(technique, expect_context());
    let selection = SelectionState::new(true.into());
    let is_removing = RwSignal::new(needs_marks(technique));
    let spotlight = Spotlight::default();

    let answer = move |digit: Digit, shifted: bool| {
        if let Some(cell) = untrack(|| selection.focus()) {
            let removes = needs_marks(technique) && (shifted || is_removing.get_untracked());
            let kind = if removes {
                Answer::Remove
            } else {
                Answer::Place
            };
            drill.answer(kind(Candidate::new(cell, digit)));
        }
    };
    listen_to_keys(selection, answer);
    let next = move || {
        selection.change(Selection::cleared);
        drill.deal();
    };

    let board = Memo::new(move |_| drill.with(Round::board).unwrap_or_default());
    let wrong = Memo::new(move |_| drill.with(Round::wrong_entries).unwrap_or(Cells::NONE));
    let step = Memo::new(move |_| {
        drill
            .with(|round| round.step().cloned().map(Arc::new))
            .flatten()
    });
    Effect::watch(
        move || step.get(),
        move |_, _, _| spotlight.restart(),
        false,
    );
    let state = move || {
        let state = drill.with(|round| match round.judgement() {
            None => "open",
            Some(Judgement::Right(_)) => "right",
            Some(Judgement::Wrong(_)) => "wrong",
        });
        state.filter(|_| !drill.is_dealing())
    };
    let explanation = move || {
        step.get().map(|step| {
            view! {
                <StepExplanation step=step.clone() spotlight labels=["Link before", "Link after"] />
                <DrawingKey step />
            }
        })
    };
    view! {
        <div class="course drill" data-drill=state>
            <Heading
                title=format!("{technique} drill")
                back=("The lesson", Address::Lesson(technique.into()).href())
            />
            <Results technique />
            <div class="stage">
                <BoardGrid board selection wrong marks_in_place=true />
                {move || step.get().map(|step| view! { <StepOverlay step spotlight /> })}
            </div>
            <div class="answers">
                <Keypad on_press=move |digit| answer(digit, false) />
                <div class="actions">
                    <Show when=move || needs_marks(technique)>
                        <Button
                            label="Remove"
                            icon="erase"
                            pressed=is_removing
                            on_press=move || is_removing.update(|on| *on = !*on)
                        />
                    </Show>
                    <Button
                        label="Show me"
                        icon="reveal"
                        disabled=Signal::derive(move || step.read().is_some())
                        on_press=move || drill.show()
                    />
                    <Button label="Next" class="primary" on_press=next />
                </div>
            </div>
            <div class="feedback" aria-live="polite">
                <Verdict drill technique />
                {explanation}
            </div>
        </div>
    }
}

/// `answer` hears of a digit, and whether Shift was held.
fn listen_to_keys(selection: SelectionState, answer: impl Fn(Digit, bool) + 'static) {
    on_window(ev::keydown, move |event| {
        if event.alt_key() || is_within(&event, TAKES_TEXT) {
            return;
        }
        match keystroke(&event).digit() {
            Some((digit, shifted)) => {
                answer(digit, shifted);
                event.prevent_default();
            }
            None if event.key() == "Escape" => selection.change(Selection::cleared),
            None => move_selection(&event, selection),
        }
    });
}

/// The task, until there is an answer to judge.
#[component]
fn Verdict(drill: DrillState, technique: Technique) -> impl IntoView {
    let task = if needs_marks(technique) {
        "Select a square, and press the digit of a mark that this technique removes. To enter a digit instead, switch Remove off."
    } else {
        "Select a square that this technique decides, and enter its digit."
    };
    let verdict = Memo::new(move |_| {
        let words = drill.with(|round| match (round.judgement(), round.step()) {
            (Some(Judgement::Right(_)), _) => ("Right.", String::new()),
            (Some(Judgement::Wrong(why)), _) => ("Not that. ", why.clone()),
            (None, Some(_)) => ("Here is one.", String::new()),
            (None, None) => ("Find the step. ", task.into()),
        });
        words.unwrap_or_default()
    });
    view! {
        <p class="verdict">
            <strong>{move || verdict.read().0}</strong>
            {move || verdict.get().1}
        </p>
    }
}

/// The latest attempts, and the way to the tick.
#[component]
fn Results(technique: Technique) -> impl IntoView {
    let course: CourseState = expect_context();
    let results = Memo::new(move |_| course.practice().results(technique).collect::<Vec<_>>());
    let words = move || {
        let right = results.read().iter().filter(|&&right| right).count();
        if course.is_ticked(technique.into()) {
            format!(
                "Ticked. {right} of your last {} right.",
                results.read().len()
            )
        } else {
            format!(
                "{right} of {} right answers for a tick.",
                Practice::RIGHT_FOR_A_TICK
            )
        }
    };
    let dot = |right: bool| view! { <i class:right=right /> };
    view! {
        <p class="results note">
            {words}
            <span aria-hidden="true">
                {move || results.get().into_iter().map(dot).collect_view()}
            </span>
        </p>
    }
}

#[component]
fn Keypad(#[prop(into)] on_press: Callback<(Digit,)>) -> impl IntoView {
    let key = |digit: Digit| view! { <Button label=digit.to_string() on_press=move || on_press.run((digit,)) /> };
    view! {
        <div class="answer-keys" role="group" aria-label="Keypad">
            {Digit::all().map(key).collect_view()}
        </div>
    }
}
