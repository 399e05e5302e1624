//! A drill: five positions in which to find the step, and then the score.

use std::sync::Arc;

use leptos::prelude::*;

use super::answers::{Keypad, new_selection};
use super::drill_state::DrillState;
use super::example::reader;
use super::heading::{Heading, NextLesson};
use crate::rules::sudoku::course::{Answer, Judgement, Practice, Round, Run, Topic, needs_marks};
use crate::rules::sudoku::{Candidate, Cells};
use crate::ui::effects::watch;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::board::BoardGrid;
use crate::ui::sudoku::controls::Busy;
use crate::ui::sudoku::state::Selection;
use crate::ui::sudoku::step::{DrawingKey, StepExplanation, StepOverlay};
use crate::ui::widgets::{Button, PLAY_AREA, ShowControls, absorb_second_tap, pass_focus};
use crate::ui::words::{Translate, t};

#[component]
pub fn DrillPage(topic: Topic, practice: RwSignal<Practice>) -> impl IntoView {
    let drill = DrillState::new(topic, practice);
    let is_over = Memo::new(move |_| drill.run.read().is_over());
    let state = move || {
        let state = drill.with(|round| match round.judgement() {
            None => "open",
            Some(Judgement::Right(_)) => "right",
            Some(Judgement::Wrong(_)) => "wrong",
        });
        state.filter(|_| !drill.dealing.is_busy())
    };
    view! {
        <div class="page wide course drill" class:over=is_over data-drill=state>
            <Heading
                title=t!(drill_title, technique = topic.name())
                back=(t!(drill_lesson), Address::Lesson(topic).href())
            />
            <ShowControls when=move || !is_over.get() focus_to=&[".run-score"]>
                <Position drill />
            </ShowControls>
            <ShowControls when=is_over focus_to=PLAY_AREA>
                <Score drill />
            </ShowControls>
        </div>
    }
}

#[component]
fn Position(drill: DrillState) -> impl IntoView {
    let has_marks = drill.topic.drilled().is_some_and(needs_marks);
    let (selection, spotlight) = (new_selection(), reader());
    let is_removing = RwSignal::new(has_marks);
    let answer = move |candidate: Candidate, shifted: bool| {
        drill.answer(
            match has_marks && (shifted || is_removing.get_untracked()) {
                true => Answer::Remove(candidate),
                false => Answer::Place(candidate),
            },
        );
    };
    let next = move || {
        selection.change(Selection::cleared);
        drill.next();
    };

    let board = Memo::new(move |_| drill.with(Round::board).unwrap_or_default());
    let wrong = Memo::new(move |_| drill.with(Round::wrong_entries).unwrap_or(Cells::NONE));
    let step = Memo::new(move |_| drill.with(|round| round.step().cloned().map(Arc::new))?);
    watch(
        move || step.get(),
        move |_, _| {
            spotlight.restart();
            // On a phone the step's words take the keys' room.
            pass_focus(&[".onward"]);
        },
        false,
    );
    let explanation = move || {
        step.get().map(|step| {
            view! {
                <StepExplanation step=step.clone() spotlight beside_next=true />
                <DrawingKey step />
            }
        })
    };
    view! {
        <p class="results note">
            <span>
                {move || {
                    t!(drill_progress, number = drill.run.read().number(), total = Run::LENGTH)
                }}
            </span>
            <Dots drill />
        </p>
        <div class="stage">
            <BoardGrid board selection wrong marks_in_place=true />
            {move || step.get().map(|step| view! { <StepOverlay step spotlight /> })}
            <Busy job=drill.dealing text=t!(drill_dealing) />
        </div>
        <div class="answers">
            <Keypad selection on_answer=answer />
            <div class="actions even">
                <Show when=move || has_marks>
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
                <Button
                    label=t!(drill_next)
                    class="onward"
                    on_press=next
                    on:click=|click| absorb_second_tap(&click)
                />
            </div>
        </div>
        <div class="card feedback" aria-live="polite">
            <Verdict drill is_removing />
            {explanation}
        </div>
    }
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
        <p class="judgement">
            <strong>{move || verdict.get().0}</strong>
            {t!(list_sentences)}
            {move || verdict.get().1}
        </p>
    }
}

/// One for each position of the run.
#[component]
fn Dots(drill: DrillState) -> impl IntoView {
    let dot = move |index: usize| {
        let result = move || {
            let right = *drill.run.read().results().get(index)?;
            Some(if right { "right" } else { "wrong" })
        };
        view! { <i data-result=result /> }
    };
    view! {
        <span class="run-dots" aria-hidden="true">
            {(0..Run::LENGTH).map(dot).collect_view()}
        </span>
    }
}

#[component]
fn Score(drill: DrillState) -> impl IntoView {
    let (run, topic) = (drill.run.get_untracked(), drill.topic);
    let (onward, again) = match run.is_passed() {
        true => ("button primary", ""),
        false => ("button", "primary"),
    };
    let practice = drill.practice.read_untracked();
    let tick = match practice.is_ticked(topic) {
        true => t!(drill_ticked),
        false => {
            let right = practice.results(topic).filter(|&right| right).count();
            t!(drill_to_tick, right, needed = Practice::RIGHT_FOR_A_TICK)
        }
    };
    view! {
        <section class="card run-score" tabindex="-1" aria-labelledby="run-score">
            <h3 id="run-score" class="display">
                {t!(drill_score, right = run.score(), total = Run::LENGTH)}
            </h3>
            <Dots drill />
            <p>{run.remark().text()}</p>
            <p class="note">{tick}</p>
            <div class="actions even">
                <NextLesson after=topic class=onward />
                <Button label=t!(drill_again) class=again on_press=move || drill.run_again() />
            </div>
        </section>
    }
}
