//! The nine keys: the candidate panel, or the pad of digit-first entry.

use leptos::prelude::*;

use crate::rules::sudoku::game::Game;
use crate::rules::sudoku::{CandidateState, Digit, Grid};
use crate::ui::sudoku::commands::{Command, CommandButton, Commands};
use crate::ui::sudoku::speech::colour_name;
use crate::ui::sudoku::state::{GameState, Input, Mode, SelectionState, Setting, Settings};
use crate::ui::widgets::true_or_false;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pad {
    Candidates,
    DigitFirst,
}

#[component]
pub fn CandidatePanel() -> impl IntoView {
    let game: GameState = expect_context();
    let selection: SelectionState = expect_context();
    let settings: Settings = expect_context();
    let pad = Memo::new(move |_| match selection.focus() {
        _ if !game.with(Game::is_open) => None,
        _ if settings.is_on(Setting::DigitFirst) => Some(Pad::DigitFirst),
        focus => focus.map(|_| Pad::Candidates),
    });
    move || match pad.get() {
        None => view! { <Advice /> }.into_any(),
        Some(pad) => {
            let name = if pad == Pad::Candidates {
                "Candidates"
            } else {
                "Digits"
            };
            let keys = Digit::all().map(|digit| view! { <Key digit pad /> });
            view! {
                <div class="keys" role="group" aria-label=name>
                    {keys.collect_view()}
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
    let is_blank = move || *game.digits.read() == Grid::BLANK;
    let advice = move || {
        if game.is_locked() {
            "The red givens clash, so this puzzle is locked. Edit it, or open another."
        } else if game.with(Game::is_paused) {
            "The game is paused."
        } else if game.has_givens() {
            "Select a square to enter a digit and see its candidates."
        } else if is_blank() {
            "Type a puzzle in, load one, or"
        } else {
            "When all the givens are in,"
        }
    };
    view! {
        <div class="keys idle">
            <p>{advice}</p>
            <Show when=is_blank>
                <CommandButton command=Command::New label="Deal me one" class="primary" />
            </Show>
            <Show when=move || !is_blank() && !game.has_givens()>
                <CommandButton command=Command::Start label="Play this puzzle" class="primary" />
            </Show>
        </div>
    }
}

#[component]
fn Key(digit: Digit, pad: Pad) -> impl IntoView {
    let game: GameState = expect_context();
    let selection: SelectionState = expect_context();
    let input: Input = expect_context();
    let commands: Commands = expect_context();

    let in_panel = pad == Pad::Candidates;
    let state = Memo::new(move |_| {
        let cell = selection.focus().filter(|_| in_panel)?;
        Some(match game.digits.read().candidate_state(cell, digit) {
            CandidateState::Candidate => "candidate",
            CandidateState::Eliminated => "eliminated",
            CandidateState::Duplicate => "duplicate",
        })
    });
    let left = Memo::new(move |_| 9_usize.saturating_sub(game.digits.read().holding(digit).len()));
    let is_swatch = move || input.mode.get() == Mode::Colour;
    let name = move || match state.get() {
        _ if is_swatch() => format!("{digit}, {}", colour_name(digit)),
        Some(state) => format!("{digit}, {state}, {} left", left.get()),
        None => format!("{digit}, {} left", left.get()),
    };
    let press = move |_| match pad {
        Pad::Candidates => commands.run(Command::Write(digit, None)),
        Pad::DigitFirst => input.toggle_armed(digit),
    };
    view! {
        <button
            type="button"
            aria-label=name
            aria-pressed=move || (!in_panel).then(|| true_or_false(input.armed() == Some(digit)))
            data-digit=in_panel.then_some(digit.get())
            data-state=state
            data-left=left
            data-colour=move || is_swatch().then_some(digit.get())
            on:click=press
        >
            <span class="digit">{digit.get()}</span>
        </button>
    }
}
