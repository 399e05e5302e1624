//! The review of a finished round: a plain verdict on each guess, and the figures behind it.
//! A puzzle's is its whole explanation.

use leptos::either::Either;
use leptos::prelude::*;

use super::pegs::{Answered, Said};
use super::state::Game;
use super::statistics::Bar;
use crate::rules::codebreaking::coach::{Deduction, GuessReview, Review};
use crate::rules::codebreaking::{Mode, Variant};
use crate::ui::job::JobSlot;
use crate::ui::widgets::{Dialog, Figures, Switch};
use crate::ui::words::{Translate, t};
use crate::words::Message;
use crate::worker::jobs::codebreaking::{Explain, ReviewRound};

#[component]
pub fn ReviewDialog(game: Game, reviewing: RwSignal<bool>) -> impl IntoView {
    let body = if untrack(|| game.mode()) == Mode::Puzzle {
        Either::Left(view! { <Explanation game /> })
    } else {
        Either::Right(view! { <Verdicts game /> })
    };
    view! {
        <Dialog title=t!(guessing_review) on_close=move || reviewing.set(false)>
            <div class="report" aria-live="polite">
                {body}
            </div>
        </Dialog>
    }
}

/// How a puzzle's secret follows from its clues.
#[component]
fn Explanation(game: Game) -> impl IntoView {
    let steps = JobSlot::new().resource(move || Some(Explain(game.round.read().position())));
    let item = move |step: Deduction| {
        view! {
            <li>
                <Said variant=game.variant message=step.text />
            </li>
        }
    };
    view! { <ol>{move || steps.get().into_iter().flatten().map(item).collect_view()}</ol> }
}

#[component]
fn Verdicts(game: Game) -> impl IntoView {
    let slot = JobSlot::new();
    let review = slot.resource(move || Some(ReviewRound(game.round.read().position())));
    let waiting = move || match slot.progress() {
        Some(percent) => t!(round_reviewing, percent),
        None => t!(round_unreviewed),
    };
    // A screen reader would say every percentage before the verdicts.
    let hushed = move || slot.progress().map(|_| "off");
    move || match review.get().flatten() {
        Some(review) => Either::Left(view! { <Report variant=game.variant review /> }),
        None => Either::Right(view! {
            <p class="note" aria-live=hushed>
                {waiting}
            </p>
        }),
    }
}

#[component]
fn Report(variant: Variant, review: Review<Message>) -> impl IntoView {
    let (detailed, set_detailed) = signal(false);
    let most = review.guesses.first().map_or(1, |first| first.before);
    let figures = vec![
        (t!(round_skill), review.skill.to_string()),
        (t!(round_luck), review.luck.to_string()),
    ];
    let item = |guess| view! { <ReviewedGuess variant guess most detailed /> };
    view! {
        <h3>{review.summary.text()}</h3>
        <Switch label=t!(round_show_figures) on=detailed on_flip=move |on| set_detailed.set(on) />
        <div hidden=move || !detailed.get()>
            <Figures figures />
            <p class="note">{t!(round_key)}</p>
        </div>
        <ol>{review.guesses.into_iter().map(item).collect_view()}</ol>
    }
}

#[component]
fn ReviewedGuess(
    variant: Variant,
    guess: GuessReview,
    /// How many secrets were possible at the start.
    most: usize,
    detailed: ReadSignal<bool>,
) -> impl IntoView {
    let GuessReview {
        clue,
        before,
        after,
        skill,
        luck,
        verdict,
        detail,
    } = guess;
    // Each halving takes the same step.
    let steps = |count: usize| (count as f32).log2() + 0.5;
    let scale = |count| (100.0 * steps(count) / steps(most)) as u64;
    let (length, earlier) = (scale(after), scale(before));
    let figures = move || {
        let message = detailed.get().then(|| detail.clone())?;
        Some(view! {
            <div class="bars">
                <Bar
                    name=t!(round_possible)
                    value=format!("{before} → {after}")
                    length
                    before=earlier
                />
                <Bar name=t!(round_skill) value=skill.to_string() length=skill.into() />
                <Bar name=t!(round_luck) value=luck.to_string() length=luck.into() />
            </div>
            <p class="note">
                <Said variant message />
            </p>
        })
    };
    view! {
        <li>
            <div class="played">
                <Answered variant guess=clue.guess() answer=clue.answer() />
            </div>
            <p>
                <Said variant message=verdict />
            </p>
            {figures}
        </li>
    }
}
