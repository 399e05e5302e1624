//! Asking before a round is lost or left.

use leptos::prelude::*;

use super::commands::Codebreaking;
use crate::rules::codebreaking::Phase;
use crate::rules::codebreaking::session::{Occasion, Request, Stake};
use crate::ui::widgets::Confirm;

const REPLACE: &str = "Replace this round?";
const ONLY_A_LOOK: &str = "You have played that day’s round, so you will only see it again.";

#[component]
pub fn Question(state: Codebreaking) -> impl IntoView {
    move || {
        let (request, stake) = state.question.get()?;
        let (title, text) = match stake {
            Stake::Defeat => ("Give up this round?", "You lose it, and see the secret."),
            Stake::Loss => (REPLACE, "It is not finished, so it will count as a loss."),
            Stake::Guesses => (
                REPLACE,
                "It is not finished, and its guesses will be cleared.",
            ),
            Stake::Leaving(Occasion::Daily(_)) => (
                "Leave the daily round?",
                "It stays in the calendar as it is, and another round takes its place.",
            ),
            Stake::Leaving(Occasion::Challenge(_)) => (
                "Leave this challenge?",
                "Its link opens it again as it is, and another round takes its place.",
            ),
        };
        let session = state.game.session.read_untracked();
        let has_ended = |day| {
            [Phase::Won, Phase::Lost]
                .iter()
                .any(|&end| session.days(end).contains(day))
        };
        let text = match &request {
            Request::Daily(day) if has_ended(day) => format!("{text} {ONLY_A_LOOK}"),
            _ => text.to_owned(),
        };
        let action = if stake == Stake::Defeat {
            "Give up"
        } else {
            "Replace"
        };
        Some(
            view! { <Confirm title text action on_answer=move |accepted| state.answer_question(accepted) /> },
        )
    }
}
