//! How well each technique is known, and which to practise next.

use leptos::prelude::*;

use crate::rules::sudoku::review::{Familiarity, Mastery, Replay, Tally, Transcript};
use crate::storage::{Store, StoreError};
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::state::{CourseState, GameState};
use crate::worker::jobs::course::AssessMastery;

/// Works it out afresh from the drills and the latest solved games; `None` until that is done.
pub fn assess_mastery(slot: JobSlot) -> ReadSignal<Option<Mastery>> {
    let course: CourseState = expect_context();
    let game: GameState = expect_context();
    let storage: Storage = expect_context();
    let (mastery, set_mastery) = signal(None);
    Effect::new(move || {
        let practice = course.practice();
        slot.start(async move {
            game.saved.flush().await;
            let games = storage
                .report(solved_games(storage.store()).await)
                .unwrap_or_default();
            set_mastery.set(Some(slot.run(AssessMastery { practice, games }).await));
        });
    });
    mastery
}

async fn solved_games(store: Store) -> Result<Vec<Transcript>, StoreError> {
    let recent = store.recent().await?;
    let solved = recent.iter().filter(|(_, summary)| summary.is_finished);
    let mut transcripts = Vec::new();
    for &(id, _) in solved.take(Mastery::GAMES) {
        let replay = store
            .load(id)
            .await?
            .and_then(|(game, _)| Replay::of(&game));
        transcripts.extend(replay.as_ref().map(Transcript::from));
    }
    Ok(transcripts)
}

/// Nothing, for a technique that has not been tried.
#[component]
pub fn Meter(tally: Tally) -> impl IntoView {
    let word = match tally.familiarity()? {
        Familiarity::Shaky => "shaky",
        Familiarity::Learning => "learning",
        Familiarity::Known => "known",
    };
    Some(view! {
        <small class="meter" data-familiarity=word>
            <span class="unseen">", "</span>
            {format!("{word}, {} of {}", tally.found, tally.tries())}
        </small>
    })
}

#[component]
pub fn Suggestion(mastery: ReadSignal<Option<Mastery>>) -> impl IntoView {
    move || {
        let mastery = mastery.get()?;
        let technique = mastery.suggestion()?;
        let reason = match mastery.tally(technique) {
            Tally { missed: 0, .. } => {
                "It is the first in the course that is not yet known.".into()
            }
            tally => format!(
                "Found {} of {} times in your drills and games.",
                tally.found,
                tally.tries()
            ),
        };
        Some(view! {
            <section class="suggestion" aria-label="To practise next">
                <div>
                    <h3>{format!("Next up: {technique}")}</h3>
                    <p class="note">{reason}</p>
                </div>
                <div class="actions">
                    <a class="button" href=Address::Lesson(technique.into()).href()>
                        "Read the lesson"
                    </a>
                    <a class="button primary" href=Address::Drill(technique).href()>
                        "Go to its drill"
                    </a>
                </div>
            </section>
        })
    }
}
