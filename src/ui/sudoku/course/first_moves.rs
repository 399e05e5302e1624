//! The first moves of someone who has never seen a Sudoku.

use leptos::prelude::*;

use super::answers::{Keypad, new_selection};
use super::heading::{Heading, NextLesson, leave};
use crate::rules::sudoku::course::{FirstMoves, Practice, Topic};
use crate::rules::sudoku::{Candidate, Layout};
use crate::ui::route::Page;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::board::BoardGrid;
use crate::ui::sudoku::state::Selection;
use crate::ui::sudoku::step::HintOverlay;
use crate::ui::widgets::ShowControls;
use crate::ui::words::{Translate, t};

#[component]
pub fn FirstMovesPage(practice: RwSignal<Practice>) -> impl IntoView {
    let (moves, selection) = (RwSignal::new(FirstMoves::default()), new_selection());
    let enter = move |entered: Candidate, _: bool| {
        let left = moves.read_untracked().left();
        moves.write().enter(entered);
        if moves.read_untracked().is_solved() {
            practice.write().tick(Topic::Rules);
        }
        // Its yellow would distract from the next move's drawing.
        if moves.read_untracked().left() < left {
            selection.change(Selection::cleared);
        }
    };
    let is_solved = Memo::new(move |_| moves.read().is_solved());
    let board = Memo::new(move |_| moves.read().board());
    let overlay = move || {
        let drawing = moves.read().drawing();
        view! { <HintOverlay layout=Layout::classic() drawing numbered=false /> }
    };
    let words = move || {
        let moves = moves.read();
        let (verdict, task) = match moves.fault() {
            _ if moves.is_solved() => (t!(first_solved), t!(first_solved_next)),
            Some(fault) => (fault.text(), moves.task().text()),
            None if *moves == FirstMoves::default() => (t!(first_goal), moves.task().text()),
            None => (t!(drill_right), moves.task().text()),
        };
        view! {
            <strong>{verdict}</strong>
            {t!(list_sentences)}
            {task}
            <span class="unseen">" " {moves.place().map(|place| place.text())}</span>
        }
    };
    view! {
        <div
            class="page wide course drill first-moves"
            class:slipped=move || moves.read().fault().is_some()
        >
            <Heading
                title=t!(first_title)
                back=(t!(course_all_lessons), Address::Overview.href())
            />
            <div class="stage">
                <BoardGrid board selection />
                {overlay}
            </div>
            <div class="answers">
                <ShowControls when=move || !is_solved.get()>
                    <Keypad selection on_answer=enter />
                </ShowControls>
                <Show when=move || is_solved.get()>
                    <div class="actions even">
                        <NextLesson after=Topic::Rules class="button primary" />
                        <a class="button" href=Page::Sudoku.href() on:click=leave>
                            {t!(first_play)}
                        </a>
                    </div>
                </Show>
            </div>
            <p class="card feedback" aria-live="polite" aria-atomic="true">
                {words}
            </p>
        </div>
    }
}
