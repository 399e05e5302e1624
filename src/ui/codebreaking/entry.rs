//! The field and the keys, which ask for whatever the round waits for.

use leptos::prelude::*;

use super::answer_pad::AnswerPad;
use super::coach::Coach;
use super::ending::Ending;
use super::pegs;
use super::state::State;
use crate::rules::codebreaking::{Feedback, Origin, Phase, Symbol};
use crate::ui::effect::effect;
use crate::ui::table::{self, Prompt};
use crate::ui::widgets::{Alert, Button};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Request {
    Secret,
    Guess,
    Answer,
    /// The secret again, to find a wrong answer.
    Proof,
    /// The computer plays on by itself.
    Nothing,
}

#[component]
pub fn Entry(state: State, coach: Coach) -> impl IntoView {
    let computer = Memo::new(move |_| state.round.read().origin() == Origin::Player);
    let over = Memo::new(move |_| state.round.read().is_over());
    let request = Memo::new(move |_| match state.phase.get() {
        Phase::Setting => Request::Secret,
        Phase::Answering(_) => Request::Answer,
        // The field stays while the computer thinks, and so does the focus.
        Phase::Thinking if state.withheld.get() => Request::Answer,
        Phase::Contradiction => Request::Proof,
        _ if computer.get() => Request::Nothing,
        _ => Request::Guess,
    });
    let mut first = true;
    effect(move || {
        let over = over.get();
        request.track();
        if !std::mem::take(&mut first) {
            request_animation_frame(move || recover_focus(over));
        }
    });

    let submit = move || {
        if !coach.holds_guess() {
            state.submit();
        }
    };
    let prompt = move || {
        let rules = state.rules.get();
        let (request, code) = (request.get(), rules.space.to_string());
        let (label, action, placeholder, keyboard) = match (request, rules.feedback) {
            (Request::Nothing, _) => return None,
            (Request::Secret, _) => ("Secret", "Start", code, "numeric"),
            (Request::Proof, _) => ("Secret", "Check", code, "numeric"),
            (Request::Guess, _) => ("Your guess", "Guess", code, "numeric"),
            (Request::Answer, Feedback::Counts) => {
                ("Your answer", "Answer", "such as 1A2B".into(), "numeric")
            }
            (Request::Answer, Feedback::Marks) => (
                "Your answer",
                "Answer",
                "+ - or . for each peg".into(),
                "text",
            ),
        };
        let masked = matches!(request, Request::Secret | Request::Proof);
        Some(
            view! { <Prompt label action placeholder keyboard masked text=state.typed disabled=over on_submit=submit /> },
        )
    };
    let keys = move || match request.get() {
        _ if over.get() => view! { <Ending state /> }.into_any(),
        Request::Answer => view! { <AnswerPad state /> }.into_any(),
        Request::Nothing => ().into_any(),
        Request::Secret | Request::Guess | Request::Proof => symbol_pad(state),
    };
    let aside = move || match request.get() {
        Request::Secret if computer.get() => {
            view! { <Button label="Keep it in my head" on_press=move || state.set_secret(None) /> }
                .into_any()
        }
        Request::Secret => {
            table::note("Then hand over the device, or send it as a challenge link.")
        }
        Request::Proof => correction(state),
        _ => ().into_any(),
    };
    view! {
        <div class="entry" class:over=move || over.get()>
            {prompt}
            <Alert message=state.error />
            <div class="warning" aria-live="polite">{move || coach.warning()}</div>
            {keys}
            {aside}
        </div>
    }
}

/// The control that had the focus may have left with the last request.
fn recover_focus(over: bool) {
    match table::focus_is_adrift() {
        true if over => table::focus(".ending"),
        true => table::offer_focus(),
        false => {}
    }
}

fn symbol_pad(state: State) -> AnyView {
    let space = state.rules.get().space;
    let key = |symbol: Symbol| {
        // Notes stay off the keys while a secret is typed.
        let note = move || {
            (state.phase.get() == Phase::Guessing)
                .then(|| super::scratch_pad::name(state.round.read().note(symbol)))
        };
        view! {
            <button type="button" data-note=note on:click=move |_| state.press(symbol)>
                <span class="unseen">{pegs::noun(state.game)}</span>
                {pegs::peg(Some(symbol), None)}
            </button>
        }
    };
    let count = space.symbols().len();
    view! {
        <div class="symbol-pad" class:two-rows={count > 6} style=("--keys", count.to_string()) on:mousedown=table::keep_to_prompt>
            {space.keys().map(key).collect_view()}
            <Button label="Delete" icon="erase" class="bare" on_press=move || state.erase() />
        </div>
    }
    .into_any()
}

fn correction(state: State) -> AnyView {
    let Some(mistake) = state.mistake.get() else {
        return table::note(
            "Enter the secret to see which answer was wrong, or take an answer back.",
        );
    };
    view! {
        <div class="tray stack">
            <p role="alert">{mistake.to_string()}</p>
            <Button label="Correct it" class="primary" on_press=move || state.correct(mistake) />
        </div>
    }
    .into_any()
}
