//! The nine keys: the candidate panel, or the pad of digit-first entry.

use leptos::prelude::*;

use super::actions::Action;
use super::entry::{Mode, colour_name};
use super::settings::Setting;
use super::state::use_state;
use crate::rules::sudoku::{CandidateState, Digit, Grid};
use crate::ui::widgets::Button;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Candidates,
    DigitFirst,
}

#[component]
pub fn Pad() -> impl IntoView {
    let state = use_state();
    let kind = Memo::new(move |_| match state.selection.get().focus() {
        _ if !state.is_open() => None,
        _ if state.setting(Setting::DigitFirst) => Some(Kind::DigitFirst),
        focus => focus.map(|_| Kind::Candidates),
    });
    let is_blank = Memo::new(move |_| *state.digits.read() == Grid::BLANK);
    let advice = move || {
        if state.locked.get() {
            "The red givens clash, so this puzzle is locked. Edit it, or open another."
        } else if state.timer.paused.get() {
            "The game is paused."
        } else if state.has_givens() {
            "Select a square to enter a digit and see its candidates."
        } else if is_blank.get() {
            "Type a puzzle in, load one, or"
        } else {
            "When all the givens are in,"
        }
    };
    // On a phone, the shelf is out of sight.
    let deal = move || {
        let (label, action) = if is_blank.get() {
            ("Deal me one", Action::New)
        } else {
            ("Play this puzzle", Action::Start)
        };
        (!state.has_givens())
            .then(|| view! { <Button label class="primary" on_press=move || state.act(action) /> })
    };
    move || match kind.get() {
        None => view! { <div class="keys idle"><p>{advice}</p> {deal}</div> }.into_any(),
        Some(kind) => {
            let name = if kind == Kind::Candidates {
                "Candidates"
            } else {
                "Digits"
            };
            let keys = Digit::all()
                .map(|digit| view! { <Key digit kind /> })
                .collect_view();
            view! { <div class="keys" role="group" aria-label=name>{keys}</div> }.into_any()
        }
    }
}

#[component]
fn Key(digit: Digit, kind: Kind) -> impl IntoView {
    let state = use_state();
    let in_panel = kind == Kind::Candidates;
    let standing = Memo::new(move |_| {
        let cell = state.selection.get().focus().filter(|_| in_panel)?;
        Some(match state.digits.read().candidate_state(cell, digit) {
            CandidateState::Candidate => "candidate",
            CandidateState::Eliminated => "eliminated",
            CandidateState::Duplicate => "duplicate",
        })
    });
    let left = Memo::new(move |_| 9_usize.saturating_sub(state.digits.read().holding(digit).len()));
    let is_swatch = move || state.mode.get() == Mode::Colour;
    let name = move || match standing.get() {
        _ if is_swatch() => format!("{digit}, {}", colour_name(digit)),
        Some(standing) => format!("{digit}, {standing}, {} left", left.get()),
        None => format!("{digit}, {} left", left.get()),
    };
    let armed = move || {
        if state.armed.get() == Some(digit) {
            "true"
        } else {
            "false"
        }
    };
    view! {
        <button
            type="button"
            aria-label=name
            aria-pressed=move || (!in_panel).then(armed)
            data-digit=in_panel.then_some(digit.get())
            data-state=move || standing.get()
            data-left=move || left.get()
            data-colour=move || is_swatch().then_some(digit.get())
            on:click=move |_| if in_panel { state.enter(digit, state.mode.get()) } else { state.arm(digit) }
        >
            <span class="digit">{digit.get()}</span>
        </button>
    }
}
