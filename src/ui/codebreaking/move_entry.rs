//! The keys and the field, which ask for whatever the round waits for.

use leptos::either::EitherOf4;
use leptos::prelude::*;

use super::answer_pad::AnswerPad;
use super::commands::Codebreaking;
use super::drag::Drag;
use super::ending::Ending;
use super::keypad::Keypad;
use super::pegs::Said;
use super::state::Game;
use crate::rules::codebreaking::session::Session;
use crate::rules::codebreaking::{Feedback, Mode, Phase, Variant};
use crate::ui::widgets::{Button, Prompt};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Secret,
    Guess,
    Answer,
    /// The secret again, to find a wrong answer.
    Proof,
    /// The computer plays on by itself.
    Nothing,
}

impl Wanted {
    fn by(game: Game) -> Self {
        match game.phase.get() {
            Phase::Setting => Self::Secret,
            Phase::Answering(_) => Self::Answer,
            // The field stays while the computer thinks, and so does the focus.
            Phase::Thinking if game.round.read().is_withheld() => Self::Answer,
            Phase::Contradiction => Self::Proof,
            _ if game.mode() == Mode::Computer => Self::Nothing,
            _ => Self::Guess,
        }
    }

    /// The labels of the field and of its button.
    const fn labels(self) -> (&'static str, &'static str) {
        match self {
            Self::Secret => ("Secret", "Start"),
            Self::Proof => ("Secret", "Check"),
            Self::Answer => ("Your answer", "Answer"),
            Self::Guess | Self::Nothing => ("Your guess", "Guess"),
        }
    }
}

#[component]
pub fn MoveEntry(state: Codebreaking, drag: Drag, calendar: RwSignal<bool>) -> impl IntoView {
    let Codebreaking { game, entry, .. } = state;
    let wanted = Memo::new(move |_| Wanted::by(game));
    let is_over = Memo::new(move |_| game.is_over());
    let keys = move || match wanted.get() {
        _ if is_over.get() => EitherOf4::A(view! { <Ending game calendar /> }),
        Wanted::Answer => EitherOf4::B(view! { <AnswerPad game entry /> }),
        Wanted::Nothing => EitherOf4::C(()),
        _ => EitherOf4::D(view! { <Keypad game entry drag /> }),
    };
    let placeholder = move || match (wanted.get(), game.rules.get().feedback()) {
        (Wanted::Answer, Feedback::Counts) => "such as 1A2B".into(),
        (Wanted::Answer, Feedback::Marks) => "+ - or . for each peg".into(),
        _ if game.variant == Variant::Mastermind => format!("{} pegs", game.length()),
        _ => format!("{} digits", game.length()),
    };
    let closed = Signal::derive(move || is_over.get() || wanted.get() == Wanted::Nothing);
    let withhold = move || {
        state.change(Session::withhold_secret);
        entry.field.offer_focus();
    };
    view! {
        <div class="entry">
            <Show when=move || wanted.get() == Wanted::Secret && game.mode() == Mode::Computer>
                <Button label="Keep it in my head" on_press=withhold />
            </Show>
            {keys}
            <Prompt
                field=entry.field
                label=Signal::derive(move || wanted.get().labels().0)
                action=Signal::derive(move || wanted.get().labels().1)
                placeholder=Signal::derive(placeholder)
                masked=Signal::derive(move || {
                    matches!(wanted.get(), Wanted::Secret | Wanted::Proof)
                })
                closed
                on_submit=move || state.submit()
            >
                <Show when=move || wanted.get() != Wanted::Answer>
                    <span class="tools" on:mousedown=move |event| entry.field.keep_focus(&event)>
                        <Button
                            label="Notes"
                            icon="edit"
                            class="bare"
                            pressed=entry.noting
                            disabled=Signal::derive(move || !game.is_guessing())
                            on_press=move || entry.noting.update(|on| *on = !*on)
                        />
                        <Button
                            label="Delete"
                            icon="erase"
                            class="bare"
                            disabled=closed
                            on_press=move || entry.erase()
                        />
                    </span>
                </Show>
            </Prompt>
        </div>
    }
}

/// The way out of answers that contradict each other.
#[component]
pub fn Correction(state: Codebreaking) -> impl IntoView {
    let Codebreaking { game, entry, .. } = state;
    let found = move || {
        let mistake = entry.mistake.get()?;
        let correct = move || state.change(|session| session.correct(mistake));
        Some(view! {
            <div class="tray offer">
                <p role="alert">
                    <Said variant=game.variant sentence=mistake.text() />
                </p>
                <Button label="Correct it" class="primary" on_press=correct />
            </div>
        })
    };
    view! {
        <Show when=move || {
            game.phase.get() == Phase::Contradiction && entry.mistake.get().is_none()
        }>
            <p class="tray">
                "Enter the secret to see which answer was wrong, or take an answer back."
            </p>
        </Show>
        {found}
    }
}
