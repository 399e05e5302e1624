//! What the player has done in the course, how well each technique is known, and which to
//! practise next.

use leptos::prelude::*;

use super::heading::leave;
use crate::rules::sudoku::course::{Lesson, Practice, Topic};
use crate::rules::sudoku::review::{Familiarity, GameTallies, Mastery, Replay, Tally, Transcript};
use crate::ui::effects::effect;
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;
use crate::ui::stored::stored;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::state::GameState;
use crate::ui::words::{Translate, t};
use crate::worker::jobs::course::ReviewGame;

pub fn stored_practice() -> RwSignal<Practice> {
    stored("sudoku.course", Practice::default)
}

/// From the drills and the latest solved games; `None` until those have been looked through.
/// `reviewed` is a game that the page has just reviewed, which is then not reviewed again.
pub fn assess_mastery(
    practice: RwSignal<Practice>,
    slot: JobSlot,
    reviewed: Option<(Replay, GameTallies)>,
) -> Memo<Option<Mastery>> {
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
    Memo::new(move |_| Some(Mastery::new(&practice.read(), games.read().as_ref()?)))
}

/// Shows nothing, and keeps `assessed` up to date.
#[component]
pub fn Assessor(
    practice: RwSignal<Practice>,
    assessed: RwSignal<Option<Mastery>>,
) -> impl IntoView {
    let mastery = assess_mastery(practice, JobSlot::new(), None);
    effect(move || assessed.set(mastery.get()));
}

/// Nothing, for a technique that has not been tried.
#[component]
pub fn Meter(tally: Tally) -> impl IntoView {
    let (found, tries) = (tally.found, tally.tries());
    let (familiarity, words) = match tally.familiarity()? {
        Familiarity::Shaky => ("shaky", t!(course_shaky, found, tries)),
        Familiarity::Learning => ("learning", t!(course_learning, found, tries)),
        Familiarity::Known => ("known", t!(course_known, found, tries)),
    };
    Some(view! {
        <small class="meter" data-familiarity=familiarity>
            <span class="unseen">{t!(list_comma)}</span>
            {words}
        </small>
    })
}

/// Why this is the topic to take next.
pub fn why_next(mastery: &Mastery, topic: Topic) -> String {
    match topic.technique().map(|technique| mastery.tally(technique)) {
        Some(tally) if tally.missed > 0 => {
            t!(course_found, found = tally.found, tries = tally.tries())
        }
        _ if topic == Topic::Rules => t!(first_summary),
        _ => (Lesson::of(topic).0.summary)().text(),
    }
}

#[component]
pub fn Suggestion(mastery: Memo<Option<Mastery>>) -> impl IntoView {
    move || {
        let mastery = mastery.get()?;
        let topic = mastery.next_topic()?;
        Some(view! {
            <section class="card suggestion" aria-label=t!(course_suggestion)>
                <div>
                    <h3>{t!(course_next_up, technique = topic.name())}</h3>
                    <p class="note">{why_next(&mastery, topic)}</p>
                </div>
                <a class="button" href=Address::Lesson(topic).href() on:click=leave>
                    {t!(course_read_lesson)}
                </a>
            </section>
        })
    }
}
