//! The expert's card.

use leptos::prelude::*;

use super::card::CoachCard;
use super::links::LinkTools;
use super::step_lists::{SolvingPath, StepsByTechnique};
use crate::ui::sudoku::commands::{CoachCommand, Command, CommandButton};
use crate::ui::sudoku::state::{Analysis, Card, Coach};

#[component]
pub fn AnalysisCard() -> impl IntoView {
    let coach: Coach = expect_context();
    let analysis = move || match coach.card.get()? {
        Card::Analysis(analysis) => Some(analysis),
        _ => None,
    };
    let tab = move |label, command| {
        let pressed =
            Signal::derive(move || analysis().is_some_and(|open| opener(&open) == command));
        view! { <CommandButton command=Command::Coach(command) label class="quiet" pressed /> }
    };
    let body = |analysis| match analysis {
        Analysis::Path(steps) => view! { <SolvingPath steps /> }.into_any(),
        Analysis::Steps(steps) => view! { <StepsByTechnique steps /> }.into_any(),
        Analysis::Links => view! { <LinkTools /> }.into_any(),
    };
    view! {
        <CoachCard>
            <div class="tabs" role="group" aria-label="Analysis">
                {tab("Path", CoachCommand::Analyse)}
                {tab("Steps here", CoachCommand::ShowSteps)}
                {tab("Links", CoachCommand::DrawLinks)}
            </div>
            <div class="words analysis">
                <p class="further">
                    <CommandButton command=Command::Coach(CoachCommand::FillSingles) class="link" />
                    <CommandButton
                        command=Command::Coach(CoachCommand::CopyPosition)
                        class="link"
                    />
                </p>
                {move || analysis().map(body)}
            </div>
        </CoachCard>
    }
}

fn opener(analysis: &Analysis) -> CoachCommand {
    match analysis {
        Analysis::Path(_) => CoachCommand::Analyse,
        Analysis::Steps(_) => CoachCommand::ShowSteps,
        Analysis::Links => CoachCommand::DrawLinks,
    }
}
