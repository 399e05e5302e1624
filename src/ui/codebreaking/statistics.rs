//! The player's statistics, with a histogram of guesses for each set of rules.

use leptos::prelude::*;

use super::standing::guesses;
use super::state::State;
use crate::rules::codebreaking::{Game, Tally};
use crate::ui::table;
use crate::ui::widgets::Dialog;

const COUNTED: &str = "Rounds of “I guess” count, daily rounds and challenges too. Giving up is a \
    loss, and so is leaving a round after a guess, unless it is the daily one.";

#[component]
pub fn StatisticsDialog(state: State, open: RwSignal<bool>) -> impl IntoView {
    let tallies = move || match state.statistics.read().tallies() {
        [] => vec![table::note("No round has counted yet.")],
        tallies => tallies.iter().map(tally).collect(),
    };
    view! {
        <Dialog title="Statistics" on_close=move || open.set(false)>
            {tallies}
            {table::note(COUNTED)}
        </Dialog>
    }
}

fn tally(tally: &Tally) -> AnyView {
    let rules = tally.rules;
    let title = match rules.game {
        Game::BullsAndCows => format!("{} {rules}", rules.game.name()),
        Game::Mastermind => format!("{rules}, {}", guesses(rules.allowed)),
    };
    let figures = vec![
        ("Played", tally.played().to_string()),
        ("Won", format!("{}%", tally.percent_won())),
        ("Average", tally.average().unwrap_or_else(|| "–".into())),
        ("Streak", tally.streak.to_string()),
        ("Best streak", tally.best_streak.to_string()),
    ];
    let most = tally
        .wins
        .iter()
        .fold(tally.losses.max(1), |most, &wins| most.max(wins));
    let count = |name: &str, rounds: u32| {
        bar(
            name,
            rounds.to_string(),
            100 * u64::from(rounds) / u64::from(most),
            None,
        )
    };
    let wins = (1..)
        .zip(&tally.wins)
        .map(|(taken, &wins)| count(&guesses(taken), wins));
    view! {
        <section class="stack">
            <h3>{title}</h3>
            {table::figures(figures)}
            <div class="bars">{wins.collect_view()}{count("Lost", tally.losses)}</div>
        </section>
    }
    .into_any()
}

/// A row of a bar chart. Lengths are in percent, and `before` shows faintly behind the bar.
pub fn bar(name: &str, value: String, length: u64, before: Option<u64>) -> AnyView {
    view! {
        <p class="bar">
            <span>{name.to_owned()}" "</span>
            <span class="track" style=("--length", format!("{length}%")) style=("--before", format!("{}%", before.unwrap_or(0)))></span>
            <b>{value}</b>
        </p>
    }
    .into_any()
}
