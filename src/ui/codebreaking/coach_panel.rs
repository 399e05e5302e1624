//! The coach: a warning, hints, and what is still possible. It is silent until it is asked.

use leptos::prelude::*;

use super::coach::Coach;
use super::pegs::{Peg, Said, with_pegs};
use super::state::{Entry, Game};
use crate::rules::codebreaking::coach::Possibilities;
use crate::rules::codebreaking::{Code, Symbol};
use crate::ui::events::show_unfolded;
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::{Translate, t};
use crate::words::{Message, Value, msg};

#[component]
pub fn CoachPanel(game: Game, entry: Entry, coach: Coach) -> impl IntoView {
    let warning = move || {
        let message = coach.objection.get()?.text;
        let again = coach
            .is_holding(entry.code())
            .then(|| t!(guessing_play_anyway));
        Some(view! {
            <p class="tray warning">
                <Said variant=game.variant message />
                " "
                <b>{again}</b>
            </p>
        })
    };
    view! {
        <section class="coaching" aria-label=t!(guessing_coaching)>
            <div aria-live="polite">
                {warning} <ShowControls when=move || coach.has_hint() || coach.advice().is_some()>
                    <HintCard game entry coach />
                </ShowControls>
            </div>
            <Show when=move || game.session.read().is_coached() && coach.is_following()>
                <Survey game entry found=coach.possibilities />
            </Show>
        </section>
    }
}

#[component]
fn HintCard(game: Game, entry: Entry, coach: Coach) -> impl IntoView {
    let variant = game.variant;
    let words = move || match coach.advice() {
        Some(advice) => Some(advice.text),
        None => Some(coach.deduction()?.text),
    };
    let next = move || match coach.advice() {
        _ if coach.is_thinking() => Some(t!(guessing_thinking)),
        Some(_) => None,
        None => Some(t!(guessing_hint_again)),
    };
    let pick = move || {
        let code = coach.advice()?.guess;
        let label = msg!(guessing_use, code);
        Some(view! { <Pick game entry code label /> })
    };
    view! {
        <div class="tray hint-card">
            <Show when=move || coach.has_hint()>
                <Button
                    label=t!(dismiss)
                    icon="close"
                    class="bare"
                    on_press=move || coach.dismiss()
                />
            </Show>
            <p>
                {move || words().map(|message| view! { <Said variant message /> })}" " <i>{next}</i>
            </p>
            {pick}
        </div>
    }
}

/// How many secrets are possible, and behind that, which. A phone has no room to start it open.
#[component]
fn Survey(
    game: Game,
    entry: Entry,
    found: ReadSignal<Option<Possibilities<Message>>>,
) -> impl IntoView {
    let is_wide = window().match_media("(width >= 600px)").ok().flatten();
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
        let pick = |code: Code| view! { <Pick game entry code label=Value::from(code).into() /> };
        Some(view! {
            <ul class="places">{(1..).zip(places).map(place).collect_view()}</ul>
            <div class="shortlist">{list.into_iter().map(pick).collect_view()}</div>
        })
    };
    view! {
        <details class="tray survey" open=is_wide.is_some_and(|query| query.matches())>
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
fn Pick(game: Game, entry: Entry, code: Code, label: Message) -> impl IntoView {
    let fill = move |_| {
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
