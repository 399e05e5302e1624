//! The coach: a warning, hints, and what is still possible. It is silent until it is asked.

use leptos::prelude::*;

use super::commands::Codebreaking;
use super::pegs::{Peg, Said, with_pegs};
use crate::rules::codebreaking::coach::{Advice, Deduction, Possibilities};
use crate::rules::codebreaking::{Code, Mode, Symbol};
use crate::ui::effects::effect;
use crate::ui::events::show_unfolded;
use crate::ui::job::JobSlot;
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::{Translate, t};
use crate::words::{Message, Value, msg};
use crate::worker::jobs::codebreaking::{self as jobs, Advise, Deduce, Explain};

/// The engine's answers to what the coach has been asked.
#[derive(Clone, Copy)]
struct Answers {
    /// A puzzle's whole explanation.
    steps: ReadSignal<Option<Vec<Deduction>>>,
    /// What the hint on show deduces.
    deduction: Memo<Option<Deduction>>,
    advice: Memo<Option<Advice>>,
    wants_advice: Memo<bool>,
}

impl Answers {
    fn follow(Codebreaking { game, coach, .. }: Codebreaking) -> Self {
        let is_puzzle = move || game.mode() == Mode::Puzzle;
        let is_asked = move || game.is_guessing() && coach.asked().is_some();
        // First a deduction, if there are clues, and then a guess.
        let wants_advice = Memo::new(move |_| {
            let is_next = coach.step.get() > 0 || game.round.read().clues().is_empty();
            let is_helping = game.mode() == Mode::RealBoard && game.is_guessing();
            is_helping || (is_asked() && is_next && !is_puzzle())
        });
        let wants_steps = Memo::new(move |_| is_asked() && is_puzzle());
        let wants_deduction = Memo::new(move |_| is_asked() && !is_puzzle());
        let position_if = move |wanted: Memo<bool>| coach.position.get().filter(|_| wanted.get());
        let steps = JobSlot::new().resource(move || position_if(wants_steps).map(Explain));
        let latest = JobSlot::new().resource(move || position_if(wants_deduction).map(Deduce));
        let advice = JobSlot::new().resource(move || position_if(wants_advice).map(Advise));

        let advice = Memo::new(move |_| advice.get().flatten());
        let deduction = Memo::new(move |_| match steps.get() {
            _ if !coach.has_hint.get() => None,
            Some(steps) => steps.get(coach.step.get()).or(steps.last()).cloned(),
            None => latest.get().flatten().filter(|_| !wants_advice.get()),
        });
        effect(move || {
            coach
                .proof
                .set(deduction.get().map(|it| it.proof).unwrap_or_default());
        });
        effect(move || coach.advised.set(advice.get().map(|it| it.guess)));
        Self {
            steps,
            deduction,
            advice,
            wants_advice,
        }
    }
}

#[component]
pub fn CoachPanel(state: Codebreaking) -> impl IntoView {
    let Codebreaking {
        game, entry, coach, ..
    } = state;
    let answers = Answers::follow(state);
    let warning = move || {
        let message = coach.objection.get()?.text;
        let again = coach
            .is_holding(entry.code())
            .then(|| t!(guessing_play_anyway));
        Some(view! {
            <p class="tray warning">
                <Said variant=game.variant message />
                {t!(list_sentences)}
                <b>{again}</b>
            </p>
        })
    };
    let is_helping = move || game.mode() == Mode::RealBoard && answers.advice.read().is_some();
    view! {
        <section class="coaching" aria-label=t!(guessing_coaching)>
            <div aria-live="polite">
                {warning} <ShowControls when=move || coach.has_hint.get() || is_helping()>
                    <HintCard state answers />
                </ShowControls>
            </div>
            <Show when=move || game.session.read().is_coached() && coach.position.read().is_some()>
                <Survey state />
            </Show>
        </section>
    }
}

#[component]
fn HintCard(state: Codebreaking, answers: Answers) -> impl IntoView {
    let (variant, coach) = (state.game.variant, state.coach);
    let words = Memo::new(move |_| match answers.advice.get() {
        Some(advice) => Some(advice.text),
        None => Some(answers.deduction.get()?.text),
    });
    let count = Memo::new(move |_| answers.steps.read().as_ref().map(Vec::len));
    let next = move || match count.get() {
        _ if words.read().is_none() => Some(t!(guessing_thinking)),
        None if !answers.wants_advice.get() => Some(t!(guessing_hint_again)),
        _ => None,
    };
    let pick = move || {
        let code = answers.advice.get()?.guess;
        let label = msg!(guessing_use, code);
        Some(view! { <Pick state code label /> })
    };
    view! {
        <div class="card hint-card">
            <p class="words" tabindex="0">
                {move || words.get().map(|message| view! { <Said variant message /> })}
                {t!(list_sentences)}
                <span class="note">{next}</span>
            </p>
            {pick}
            {move || count.get().map(|count| view! { <StepTurner step=coach.step count /> })}
            <Show when=move || coach.has_hint.get()>
                <Button
                    label=t!(dismiss)
                    icon="close"
                    class="bare"
                    on_press=move || coach.close()
                />
            </Show>
        </div>
    }
}

/// Goes back and forth among the steps of a puzzle's explanation.
#[component]
fn StepTurner(step: RwSignal<usize>, count: usize) -> impl IntoView {
    let number = move || count.min(step.get() + 1);
    view! {
        <div class="step-turner">
            <Button
                label=t!(crack_earlier_step)
                icon="earlier"
                class="bare"
                disabled=Signal::derive(move || number() <= 1)
                on_press=move || step.set(number() - 2)
            />
            <span class="note">{move || t!(crack_step, number = number(), count)}</span>
            <Button
                label=t!(crack_later_step)
                icon="later"
                class="bare"
                disabled=Signal::derive(move || number() == count)
                on_press=move || step.set(number())
            />
        </div>
    }
}

/// How many secrets are possible, and behind that, which. A phone has no room to start it open.
#[component]
fn Survey(state: Codebreaking) -> impl IntoView {
    let Codebreaking { game, coach, .. } = state;
    let found = JobSlot::new().resource(move || coach.position.get().map(jobs::Survey));
    effect(move || {
        if found.get().is_some_and(|found| found.count == 0) {
            game.session.write().contradict();
        }
    });
    let place = move |(number, symbols): (usize, Vec<Symbol>)| {
        let peg = |symbol| view! { <Peg symbol=symbols.contains(&symbol).then_some(symbol) /> };
        view! {
            <li>
                <span class="note">{t!(survey_place, number)}" "</span>
                <span class="pegs">{game.rules.get().space().keys().map(peg).collect_view()}</span>
            </li>
        }
    };
    let details = move || {
        let Possibilities { places, list, .. } = found.get()?;
        let pick = |code: Code| view! { <Pick state code label=Value::from(code).into() /> };
        Some(view! {
            <ul class="places">{(1..).zip(places).map(place).collect_view()}</ul>
            <div class="shortlist">{list.into_iter().map(pick).collect_view()}</div>
        })
    };
    view! {
        <details class="tray survey" open=untrack(|| state.menu.is_wide())>
            <summary on:click=show_unfolded>
                <span aria-live="polite">
                    {move || {
                        found.get().map_or_else(|| t!(survey_counting), |found| found.text.text())
                    }}
                </span>
            </summary>
            {details}
        </details>
    }
}

/// A code that a press puts into the field.
#[component]
fn Pick(state: Codebreaking, code: Code, label: Message) -> impl IntoView {
    let Codebreaking { game, entry, .. } = state;
    let fill = move |_| {
        // On a phone the card has the keys' room.
        if !state.menu.is_wide() {
            state.coach.close();
        }
        entry.fill(code.to_string());
        entry.field.offer_focus();
    };
    view! {
        <button
            type="button"
            class="pick"
            title=t!(guessing_use_title)
            disabled=move || !game.is_guessing()
            on:click=fill
        >
            {with_pegs(game.variant, &label)}
        </button>
    }
}
