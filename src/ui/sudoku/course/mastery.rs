//! How well each technique is known, and which to practise next.

use leptos::prelude::*;

use crate::rules::sudoku::review::{Familiarity, GameTallies, Mastery, Replay, Tally, Transcript};
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::state::{CourseState, GameState};
use crate::worker::jobs::course::ReviewGame;

/// From the drills and the latest solved games; `None` until those have been looked through.
/// `reviewed` is a game that the page has just reviewed, which is then not reviewed again.
pub fn assess_mastery(
    slot: JobSlot,
    reviewed: Option<(Replay, GameTallies)>,
) -> Memo<Option<Mastery>> {
    let course: CourseState = expect_context();
    let game: GameState = expect_context();
    let storage: Storage = expect_context();
    let (games, set_games) = signal(None::<Vec<GameTallies>>);
    slot.start(async move {
        game.saved.flush().await;
        let review = async |replay: Replay| match &reviewed {
            Some((known, tallies)) if *known == replay => tallies.clone(),
            _ => GameTallies::from(&slot.run(ReviewGame(Transcript::from(&replay))).await),
        };
        let tallies = storage.store().latest_tallies(review).await;
        set_games.set(Some(storage.report(tallies).unwrap_or_default()));
    });
    Memo::new(move |_| Some(Mastery::new(&course.practice(), games.read().as_ref()?)))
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
pub fn Suggestion(mastery: Memo<Option<Mastery>>) -> impl IntoView {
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
