//! The coach of the player's own game: its panel, and its drawing on the board.

mod analysis;
mod card;
mod hint;
mod links;

use leptos::prelude::*;

use self::analysis::AnalysisCard;
use self::card::CoachCard;
use self::hint::HintCard;
use self::links::{KeptLinks, LinkOverlay};
use crate::rules::sudoku::{Cells, Drawing, Hint, Step};
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::controls::Busy;
use crate::ui::sudoku::speech::mistakes;
use crate::ui::sudoku::state::{Analysis, Card, Coach, GameState};
use crate::ui::sudoku::step::{HintOverlay, StepDiagram, StepOverlay};
use crate::ui::words::{Translate, t};
use crate::words::Message;

#[derive(Clone, PartialEq)]
enum Topic {
    Hint,
    Analysis,
    Mistakes(Cells),
    Note(Message),
}

/// The place where the coach speaks.
#[component]
pub fn CoachPanel() -> impl IntoView {
    let coach: Coach = expect_context();
    // A card stays in the page while its topic does, and so its buttons keep the focus.
    let topic = Memo::new(move |_| {
        Some(match coach.card.read().as_ref()? {
            Card::Where(_) | Card::Why(_) => Topic::Hint,
            Card::Analysis(_) => Topic::Analysis,
            Card::Mistakes(cells) => Topic::Mistakes(*cells),
            Card::Note(words) => Topic::Note(words.clone()),
        })
    });
    let card = |topic| match topic {
        Topic::Hint => view! { <HintCard /> }.into_any(),
        Topic::Analysis => view! { <AnalysisCard /> }.into_any(),
        Topic::Mistakes(cells) => view! { <MistakesCard cells /> }.into_any(),
        Topic::Note(words) => view! {
            <CoachCard>
                <div class="words" tabindex="0">
                    <p>{words.text()}</p>
                </div>
            </CoachCard>
        }
        .into_any(),
    };
    view! {
        {move || topic.get().map(card)}
        <Busy job=coach.slot text=t!(coach_thinking) />
    }
}

#[component]
fn MistakesCard(cells: Cells) -> impl IntoView {
    view! {
        <CoachCard>
            <div class="words" tabindex="0">
                <h2>{t!(coach_not_quite)}</h2>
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

/// What the coach draws on the player's board.
#[component]
pub fn CoachDrawing() -> impl IntoView {
    let coach @ Coach { spotlight, .. } = expect_context();
    let game: GameState = expect_context();
    let layout = Memo::new(move |_| game.board.read().layout().clone());
    let has_links = Memo::new(move |_| !coach.sketch.read().is_blank() && !game.status().is_paused);
    let plain = move |drawing: Drawing| {
        view! { <HintOverlay layout=layout.get() drawing spotlight /> }.into_any()
    };
    move || {
        let Some(card) = coach.card.get() else {
            return has_links
                .get()
                .then(|| view! { <KeptLinks layout=layout.get() /> }.into_any());
        };
        Some(match card {
            Card::Where(open) => plain(Drawing::default().shade(open.explanation.focus)),
            Card::Why(open) => match &open.hint {
                Hint::Step(step) => {
                    view! { <StepOverlay step=Step::clone(step) spotlight /> }.into_any()
                }
                _ => plain(open.explanation.drawing.clone()),
            },
            Card::Mistakes(_) => plain(Drawing::default()),
            Card::Note(_) => return None,
            Card::Analysis(Analysis::Links) => {
                view! { <LinkOverlay layout=layout.get() /> }.into_any()
            }
            Card::Analysis(Analysis::Steps(_)) => {
                let step = coach.chosen.get()?;
                view! { <StepOverlay step spotlight /> }.into_any()
            }
            // A step of the path has a position of its own, which covers the player's.
            Card::Analysis(Analysis::Path(_)) => {
                let step = coach.chosen.get()?;
                let givens = game
                    .board
                    .read_untracked()
                    .cells_where(|square| square.given);
                view! { <StepDiagram step givens spotlight on:click=move |_| coach.choose(None) /> }
                    .into_any()
            }
        })
    }
}
