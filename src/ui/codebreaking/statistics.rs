//! The player's statistics, with a histogram of guesses for each set of rules.

use leptos::prelude::*;

use super::bar::Bar;
use super::state::Game;
use super::words::guesses;
use crate::rules::codebreaking::session::Tally;
use crate::ui::widgets::{Dialog, Figures};

const COUNTED: &str = "Rounds of “I guess” count, daily rounds and challenges too. Giving up is a \
    loss, and so is leaving a round after a guess, unless it is the daily one.";

#[component]
pub fn StatisticsDialog(game: Game, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let tallies = game.session.read_untracked().tallies();
    let nothing = tallies.is_empty().then_some("No round has counted yet. ");
    view! {
        <Dialog title="Statistics" on_close>
            {tallies.into_iter().map(|tally| view! { <TallyChart tally /> }).collect_view()}
            <p class="note">{nothing}{COUNTED}</p>
        </Dialog>
    }
}

#[component]
fn TallyChart(tally: Tally) -> impl IntoView {
    let title = format!("{}, {}", guesses(tally.rules.allowed()), tally.title());
    let figures = vec![
        ("Played", tally.played().to_string()),
        ("Won", format!("{}%", tally.percent_won())),
        ("Average", tally.average().unwrap_or_else(|| "–".into())),
        ("Wins in a row", tally.streak.to_string()),
        ("Most in a row", tally.best_streak.to_string()),
    ];
    let most = tally
        .wins
        .iter()
        .copied()
        .fold(tally.losses.max(1), u32::max);
    let wins = (1..).map(guesses).zip(tally.wins);
    let bars = wins.chain([("Lost".into(), tally.losses)]).map(|(name, rounds)| {
        view! { <Bar name value=rounds.to_string() length=100 * u64::from(rounds) / u64::from(most) /> }
    });
    view! {
        <section class="tally">
            <h3>{title}</h3>
            <Figures figures />
            <div class="bars">{bars.collect_view()}</div>
        </section>
    }
}
