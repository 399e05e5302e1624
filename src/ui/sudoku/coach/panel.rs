//! The place where the coach speaks.

use leptos::prelude::*;

use super::analysis::AnalysisCard;
use super::card::CoachCard;
use super::hint::HintCard;
use crate::rules::sudoku::Cells;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::controls::Busy;
use crate::ui::sudoku::speech::mistakes;
use crate::ui::sudoku::state::{Card, Coach};
use crate::ui::words::Translate;

#[derive(Clone, PartialEq)]
enum Topic {
    Hint,
    Analysis,
    Mistakes(Cells),
    Note(String),
}

#[component]
pub fn CoachPanel() -> impl IntoView {
    let coach: Coach = expect_context();
    // A card stays in the page while its topic does, and so its buttons keep the focus.
    let topic = Memo::new(move |_| {
        Some(match *coach.card.read().as_ref()? {
            Card::Where(_) | Card::Why(_) => Topic::Hint,
            Card::Analysis(_) => Topic::Analysis,
            Card::Mistakes(cells) => Topic::Mistakes(cells),
            Card::Note(ref words) => Topic::Note(words.clone()),
        })
    });
    let card = |topic| match topic {
        Topic::Hint => view! { <HintCard /> }.into_any(),
        Topic::Analysis => view! { <AnalysisCard /> }.into_any(),
        Topic::Mistakes(cells) => view! { <MistakesCard cells /> }.into_any(),
        Topic::Note(words) => view! {
            <CoachCard>
                <div class="words" tabindex="0">
                    <p>{words}</p>
                </div>
            </CoachCard>
        }
        .into_any(),
    };
    view! {
        {move || topic.get().map(card)}
        <Busy job=coach.slot text="Thinking…" />
    }
}

#[component]
fn MistakesCard(cells: Cells) -> impl IntoView {
    view! {
        <CoachCard>
            <div class="words" tabindex="0">
                <h2>"Not quite"</h2>
                <p>{mistakes(cells).text()}</p>
            </div>
            <div class="actions">
                <CommandButton
                    command=Command::Rewind
                    label=Command::Rewind.label().text()
                    class="primary"
                />
            </div>
        </CoachCard>
    }
}
