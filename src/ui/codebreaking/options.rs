//! The mode, the rules, and the other ways to start or share a round.

use leptos::prelude::*;
use rand::Rng;

use super::page_of;
use super::state::State;
use super::statistics::StatisticsDialog;
use crate::browser::{entropy, files, location};
use crate::rules::codebreaking::{Feedback, Game, Origin, Rules, Space, challenge};
use crate::rules::mastermind::Setting;
use crate::ui::notices::Notices;
use crate::ui::table::{self, HowToPlay};
use crate::ui::widgets::{Button, Select, Switch};

const MODES: [Origin; 3] = [Origin::Drawn, Origin::Friend, Origin::Player];

const BULLS_AND_COWS: &[&str] = &[
    "Find a secret of four different digits in six guesses. It may start with 0.",
    "Each guess is answered xAyB. A counts the bulls: digits in the right place. B counts the cows: digits that belong elsewhere.",
    "Meanings name those digits. Switch them off for the classic game, which is much harder.",
];
const MASTERMIND: &[&str] = &[
    "Find the hidden row of pegs. Press colours or type their digits, then press Enter. To change a peg, press it and then its new colour.",
    "Marks answer each peg in turn: + is the right colour in the right place, - belongs elsewhere, and . is neither.",
    "Pegs give only the counts: A, the solid pegs, for the right place, and B, the hollow ones, for elsewhere.",
];

#[component]
pub fn Options(state: State) -> impl IntoView {
    let mode = move || {
        MODES
            .iter()
            .position(|&mode| mode == state.round.read().origin())
            .unwrap_or(0)
    };
    let (rules, lines) = match state.game {
        Game::BullsAndCows => {
            let on = Signal::derive(move || state.meanings());
            (view! { <Switch label="Meanings" on on_flip=move |on| state.switch_meanings(on) /> }.into_any(), BULLS_AND_COWS)
        }
        Game::Mastermind => (settings(state), MASTERMIND),
    };
    view! {
        <div class="options">
            <Select
                label="Mode"
                options=table::options(&["I guess", "A friend sets the secret", "Computer guesses"])
                chosen=Signal::derive(mode)
                on_choose=move |index: usize| state.change_origin(MODES[index])
            />
            {rules}
            <Links state />
            <HowToPlay lines />
        </div>
    }
}

fn settings(state: State) -> AnyView {
    // Without the space, the options would run together into codes in the text of the page.
    let number = |count: usize| format!("{count} ");
    let feedback = [(Feedback::Marks, "Marks"), (Feedback::Counts, "Pegs")];
    let feedback = feedback.map(|(value, name)| (Setting::Feedback(value), name.into()));
    let pegs = Space::LENGTHS.map(|count| (Setting::Pegs(count), number(count)));
    let colours = Space::SYMBOL_COUNTS.map(|count| (Setting::Colours(count), number(count)));
    let repeats =
        [(true, "On"), (false, "Off")].map(|(on, name)| (Setting::Repeats(on), name.into()));
    let allowed = Rules::ALLOWANCES.map(|count| (Setting::Guesses(count), number(count)));
    view! {
        {setting(state, "Feedback", feedback.into())}
        <div class="pair">
            {setting(state, "Pegs", pegs.collect())}
            {setting(state, "Colours", colours.collect())}
            {setting(state, "Repeats", repeats.into())}
            {setting(state, "Guesses", allowed.collect())}
        </div>
    }
    .into_any()
}

/// A choice of values for one rule. Those that the other rules make impossible cannot be chosen.
fn setting(state: State, label: &'static str, values: Vec<(Setting, String)>) -> AnyView {
    let (values, options): (Vec<_>, Vec<_>) = values.into_iter().unzip();
    let outcomes = Memo::new(move |_| {
        values
            .iter()
            .map(|value| value.applied_to(state.rules.get()))
            .collect::<Vec<_>>()
    });
    let chosen = move || {
        outcomes
            .read()
            .iter()
            .position(|&rules| rules == Some(state.rules.get()))
            .unwrap_or(0)
    };
    let unavailable = move || {
        let outcomes = outcomes.read();
        (0..outcomes.len())
            .filter(|&index| outcomes[index].is_none())
            .collect()
    };
    let choose = move |index: usize| {
        if let Some(rules) = outcomes.get()[index] {
            state.change_rules(rules);
        }
    };
    view! { <Select label options=options.into_iter().enumerate().collect() chosen=Signal::derive(chosen) unavailable=Signal::derive(unavailable) on_choose=choose /> }.into_any()
}

#[component]
fn Links(state: State) -> impl IntoView {
    let notices = expect_context::<Notices>();
    let path = page_of(state.game).path();
    let statistics = RwSignal::new(false);
    let real = state.when(|round| round.origin() == Origin::RealBoard);
    let daily = move || {
        if !state.open_daily() {
            notices.toast("This is today's round. There is a new one tomorrow.");
        }
    };
    let challenge = move || match state.round.read().shareable_secret() {
        Some(secret) => {
            let payload = challenge::write(state.rules.get(), secret, entropy::rng().next_u32());
            notices.copy(&location::link(&format!("{path}/{payload}")));
        }
        None => notices.toast("First set a secret for a friend, under Mode, or finish this round."),
    };
    let download = move || {
        files::download(
            &format!("{path}.txt"),
            &state.round.read().transcript(state.meanings()),
        );
    };
    let help = move || {
        state.change_origin(if real.get() {
            Origin::Drawn
        } else {
            Origin::RealBoard
        });
    };
    view! {
        <div class="links">
            <Button label="Daily round" icon="day" class="quiet" on_press=daily />
            <Button label="Copy challenge link" icon="challenge" class="quiet" on_press=challenge />
            <Button label="Real board helper" icon="pegs" class="quiet" pressed=real on_press=help />
            <Button label="Statistics" icon="chart" class="quiet" on_press=move || statistics.set(true) />
            <Button label="Download history" icon="save" class="quiet" on_press=download />
            {move || statistics.get().then(|| view! { <StatisticsDialog state open=statistics /> })}
        </div>
    }
}
