//! A drill: find the step, and enter its digit or remove its mark.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::drill_state::DrillState;
use super::parts::Heading;
use crate::rules::sudoku::course::{Answer, Judgement, Practice, Round, needs_marks};
use crate::rules::sudoku::{Candidate, Cells, Digit, Layout, Technique};
use crate::ui::events::{TAKES_TEXT, is_within, on_window};
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::board::BoardGrid;
use crate::ui::sudoku::shortcuts::{keystroke, move_selection};
use crate::ui::sudoku::state::{Selection, SelectionState};
use crate::ui::sudoku::step::{DrawingKey, Spotlight, StepExplanation, StepOverlay};
use crate::ui::widgets::Button;
use crate::ui::words::{Translate, t};

#[component]
pub fn DrillPage(technique: Technique, practice: RwSignal<Practice>) -> impl IntoView {
    let drill = DrillState::new(technique, practice);
    let selection = SelectionState::new(Layout::classic().into(), true.into());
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
                <StepExplanation step=step.clone() spotlight beside_next=true />
                <DrawingKey step />
            }
        })
    };
    view! {
        <div class="course drill" data-drill=state>
            <Heading
                title=t!(drill_title, technique)
                back=(t!(drill_lesson), Address::Lesson(technique.into()).href())
            />
            <Results technique practice />
            <div class="stage">
                <BoardGrid board selection wrong marks_in_place=true />
                {move || step.get().map(|step| view! { <StepOverlay step spotlight /> })}
            </div>
            <div class="answers">
                <Keypad on_press=move |digit| answer(digit, false) />
                <div class="actions">
                    <Show when=move || needs_marks(technique)>
                        <Button
                            label=t!(drill_remove)
                            icon="erase"
                            pressed=is_removing
                            on_press=move || is_removing.update(|on| *on = !*on)
                        />
                    </Show>
                    <Button
                        label=t!(drill_show)
                        icon="reveal"
                        disabled=Signal::derive(move || step.read().is_some())
                        on_press=move || drill.show()
                    />
                    <Button label=t!(drill_next) class="primary" on_press=next />
                </div>
            </div>
            <div class="feedback" aria-live="polite">
                <Verdict drill is_removing />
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
fn Verdict(drill: DrillState, is_removing: RwSignal<bool>) -> impl IntoView {
    let words = move |round: &Round| {
        let (removes, has_entry) = (is_removing.get(), round.drill().has_entry);
        match (round.judgement(), round.step()) {
            (Some(Judgement::Right(_)), _) => (t!(drill_right), String::new()),
            (None, Some(_)) => (t!(drill_shown), String::new()),
            _ if !removes && !has_entry => (t!(drill_nothing_to_enter), t!(drill_switch_remove_on)),
            (Some(Judgement::Wrong(why)), _) => (t!(drill_wrong), why.text()),
            _ if !removes => (t!(drill_find), t!(drill_task_enter)),
            _ if has_entry => (t!(drill_find), t!(drill_task_either)),
            _ => (t!(drill_find), t!(drill_task_remove)),
        }
    };
    let verdict = Memo::new(move |_| drill.with(words).unwrap_or_default());
    view! {
        <p class="verdict">
            <strong>{move || verdict.get().0}</strong>
            " "
            {move || verdict.get().1}
        </p>
    }
}

/// The latest attempts, and the way to the tick.
#[component]
fn Results(technique: Technique, practice: RwSignal<Practice>) -> impl IntoView {
    let results = Memo::new(move |_| practice.read().results(technique).collect::<Vec<_>>());
    let words = move || {
        let right = results.read().iter().filter(|&&right| right).count();
        if practice.read().is_ticked(technique.into()) {
            t!(drill_ticked, right, tries = results.read().len())
        } else {
            t!(drill_to_tick, right, needed = Practice::RIGHT_FOR_A_TICK)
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
        <div class="answer-keys" role="group" aria-label=t!(drill_keypad)>
            {Digit::all().map(key).collect_view()}
        </div>
    }
}
