//! The nine keys: the candidate panel, a plain keypad, or the pad of digit-first entry.

use leptos::prelude::*;

use crate::rules::sudoku::{CandidateState, Digit};
use crate::ui::sudoku::commands::{Command, Commands, is_digit_first};
use crate::ui::sudoku::speech::colour_name;
use crate::ui::sudoku::state::{
    GameState, Input, Mode, Pick, SelectionState, Setting, SudokuState,
};
use crate::ui::widgets::{PLAY_AREA, pass_focus, true_or_false};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    /// They tell how each digit stands in the selected square.
    Candidates,
    /// They tell nothing.
    Plain,
    /// They choose the digit that a tap on a square writes.
    DigitFirst,
}

impl Keys {
    /// Those that the pad has just now, if any.
    pub fn for_now(state: &SudokuState) -> Option<Self> {
        if !state.game.outline().is_open {
            None
        } else if is_digit_first(state) {
            Some(Self::DigitFirst)
        } else if !state.settings.is_on(Setting::ShowCandidates) {
            Some(Self::Plain)
        } else {
            state.selection.focus().map(|_| Self::Candidates)
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Candidates => "Candidates",
            Self::Plain => "Keypad",
            Self::DigitFirst => "Digits",
        }
    }
}

#[component]
pub fn CandidatePanel(keys: Memo<Option<Keys>>) -> impl IntoView {
    move || match keys.get() {
        None => view! { <Advice /> }.into_any(),
        Some(keys) => {
            on_cleanup(|| pass_focus(PLAY_AREA));
            view! {
                <div class="keys" role="group" aria-label=keys.name()>
                    {Digit::all().map(|digit| view! { <Key digit keys /> }).collect_view()}
                </div>
            }
            .into_any()
        }
    }
}

/// What stands in the keys' place.
#[component]
fn Advice() -> impl IntoView {
    let game: GameState = expect_context();
    let advice = move || {
        if game.outline().is_locked {
            "The red givens clash, so this puzzle is locked. Edit it, or open another."
        } else if game.outline().is_paused {
            "The board is covered until you resume."
        } else if game.outline().is_finished {
            "Every square is filled."
        } else {
            "Select a square to enter a digit."
        }
    };
    view! { <p class="advice">{advice}</p> }
}

#[component]
fn Key(digit: Digit, keys: Keys) -> impl IntoView {
    let game: GameState = expect_context();
    let selection: SelectionState = expect_context();
    let input: Input = expect_context();
    let commands: Commands = expect_context();

    let state = Memo::new(move |_| {
        let cell = selection.focus().filter(|_| keys == Keys::Candidates)?;
        Some(match game.digits.read().candidate_state(cell, digit) {
            CandidateState::Candidate => "candidate",
            CandidateState::Eliminated => "eliminated",
            CandidateState::Duplicate => "duplicate",
        })
    });
    let left = Memo::new(move |_| {
        let placed = game.digits.read().holding(digit).len();
        (keys != Keys::Plain).then(|| 9_usize.saturating_sub(placed))
    });
    let is_swatch = move || input.mode.get() == Mode::Colour;
    let name = move || match (state.get(), left.get()) {
        _ if is_swatch() => format!("{digit}, {}", colour_name(digit)),
        (Some(state), Some(left)) => format!("{digit}, {state}, {left} left"),
        (None, Some(left)) => format!("{digit}, {left} left"),
        (_, None) => digit.to_string(),
    };
    let is_armed = move || true_or_false(input.picked_digit() == Some(digit));
    let press = move |_| match keys {
        Keys::Candidates | Keys::Plain => commands.run(Command::Write(digit, None)),
        Keys::DigitFirst => input.toggle_pick(Pick::Digit(digit)),
    };
    view! {
        <button
            type="button"
            aria-label=name
            aria-pressed=move || (keys == Keys::DigitFirst).then(is_armed)
            data-digit=(keys != Keys::DigitFirst).then_some(digit.get())
            data-state=state
            data-colour=move || is_swatch().then_some(digit.get())
            on:click=press
        >
            {digit.get()}
            <span class="left" data-left=left />
        </button>
    }
}
