//! The rules that a player can change.

use leptos::prelude::*;

use super::commands::Codebreaking;
use super::pegs::Answered;
use crate::rules::codebreaking::session::{Request, Setting};
use crate::rules::codebreaking::{Code, Feedback, Rules, Space, Variant, score};
use crate::ui::widgets::{Select, Switch};
use crate::ui::words::t;

fn feedbacks() -> [(Feedback, String); 2] {
    [
        (Feedback::Marks, t!(guessing_feedback_marks)),
        (Feedback::Counts, t!(guessing_feedback_counts)),
    ]
}

#[component]
pub fn BullsAndCowsSettings(state: Codebreaking) -> impl IntoView {
    let game = state.game;
    view! {
        <div class="pair">
            <SettingSelect
                state
                label=t!(guessing_setting_digits)
                options=numbered(Setting::Length, game.variant.lengths())
            />
            <SettingSelect
                state
                label=t!(guessing_setting_guesses)
                options=numbered(Setting::Guesses, Rules::ALLOWANCES)
            />
        </div>
        <Switch
            label=t!(guessing_setting_meanings)
            on=Signal::derive(move || game.meanings())
            on_flip=move |on| game.session.write().switch_meanings(on)
        />
    }
}

#[component]
pub fn MastermindSettings(state: Codebreaking) -> impl IntoView {
    let feedbacks = feedbacks().map(|(feedback, name)| (Setting::Feedback(feedback), name));
    let repeats = [
        (Setting::Repeats(true), t!(guessing_repeats_on)),
        (Setting::Repeats(false), t!(guessing_repeats_off)),
    ];
    view! {
        <SettingSelect state label=t!(guessing_setting_feedback) options=feedbacks.into() />
        <FeedbackExamples />
        <div class="pair">
            <SettingSelect
                state
                label=t!(guessing_setting_pegs)
                options=numbered(Setting::Length, Variant::Mastermind.lengths())
            />
            <SettingSelect
                state
                label=t!(guessing_setting_colours)
                options=numbered(Setting::Colours, Space::SYMBOL_COUNTS)
            />
            <SettingSelect state label=t!(guessing_setting_repeats) options=repeats.into() />
            <SettingSelect
                state
                label=t!(guessing_setting_guesses)
                options=numbered(Setting::Guesses, Rules::ALLOWANCES)
            />
        </div>
    }
}

/// One guess, answered in each way.
#[component]
fn FeedbackExamples() -> impl IntoView {
    let example = |(feedback, name): (Feedback, String)| {
        let (secret, guess): (Code, Code) = ("132".parse().ok()?, "124".parse().ok()?);
        let answer = score(feedback, secret, guess);
        Some(view! {
            <p>
                <span>{name}" "</span>
                <Answered variant=Variant::Mastermind guess answer />
            </p>
        })
    };
    view! { <div class="examples">{feedbacks().into_iter().map(example).collect_view()}</div> }
}

/// A choice of values for one rule. Those that the other rules make impossible cannot be chosen.
#[component]
fn SettingSelect(
    state: Codebreaking,
    label: String,
    options: Vec<(Setting, String)>,
) -> impl IntoView {
    let game = state.game;
    let values = StoredValue::new(options.iter().map(|&(value, _)| value).collect::<Vec<_>>());
    let chosen = Signal::derive(move || {
        let (rules, values) = (game.rules.get(), values.get_value());
        let holds = |value: &&Setting| value.applied_to(rules) == Some(rules);
        *values.iter().find(holds).unwrap_or(&values[0])
    });
    let unavailable = Signal::derive(move || {
        let mut values = values.get_value();
        values.retain(|&value| !game.session.read().allows(value));
        values
    });
    view! {
        <Select
            label
            options
            chosen
            unavailable
            on_choose=move |value| state.request(Request::Setting(value))
        />
    }
}

fn numbered(
    setting: fn(usize) -> Setting,
    counts: impl Iterator<Item = usize>,
) -> Vec<(Setting, String)> {
    // Without the space, the options would run together into codes in the text of the page.
    counts
        .map(|count| (setting(count), format!("{count} ")))
        .collect()
}
