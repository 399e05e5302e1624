//! Which puzzles go into a booklet: fresh ones at chosen levels, or part of a kept collection.

use std::ops::Range;

use leptos::prelude::*;
use leptos::task::spawn_local;
use rand::Rng;

use crate::browser::entropy;
use crate::rules::sudoku::booklet::{Draft, MOST_PUZZLES, PrintedPuzzle, Wanted};
use crate::rules::sudoku::snapshot::Snapshot;
use crate::rules::sudoku::{Level, Sudoku};
use crate::storage::{CollectionId, KeptCollection};
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;
use crate::ui::widgets::{Button, Select};
use crate::ui::words::{Translate, t};
use crate::words::{Message, msg};
use crate::worker::jobs::sudoku::Deal;

#[derive(Clone, Copy)]
pub struct Choice {
    draft: RwSignal<Draft>,
    /// The puzzles, or what to tell the player in their place.
    pub puzzles: RwSignal<Result<Vec<PrintedPuzzle>, Message>>,
    redeal: Trigger,
    slot: JobSlot,
    storage: Storage,
}

impl Choice {
    pub fn new(draft: RwSignal<Draft>) -> Self {
        let choice = Self {
            draft,
            puzzles: RwSignal::new(Err(msg!(booklet_gathering))),
            redeal: Trigger::new(),
            slot: JobSlot::new(),
            storage: expect_context(),
        };
        let wanted = Memo::new(move |_| draft.read().wanted());
        Effect::new(move || {
            choice.redeal.track();
            choice.slot.start(choice.gather(wanted.get()));
        });
        choice
    }

    async fn gather(self, wanted: Result<Wanted, Message>) {
        self.puzzles.set(match wanted {
            Ok(Wanted::Fresh(levels)) => Ok(self.deal(&levels).await),
            Ok(Wanted::Kept(id, indices)) => self.fetch(id, indices).await,
            Err(missing) => Err(missing),
        });
    }

    async fn deal(self, levels: &[Level]) -> Vec<PrintedPuzzle> {
        let (mut puzzles, mut spare) = (Vec::new(), self.draft.read_untracked().dealt.clone());
        for (number, &level) in (1_usize..).zip(levels) {
            let givens = if let Some(index) = spare.iter().position(|dealt| dealt.0 == level) {
                spare.remove(index).1
            } else {
                self.puzzles
                    .set(Err(msg!(booklet_making, number, count = levels.len())));
                let job = Deal::Seeded(level, entropy::rng().next_u64());
                let givens = Sudoku::from(self.slot.run(job).await);
                self.draft.write().dealt.push((level, givens.clone()));
                givens
            };
            let caption = t!(booklet_caption, number, name = level);
            puzzles.push(PrintedPuzzle { givens, caption });
        }
        puzzles
    }

    async fn fetch(
        self,
        id: CollectionId,
        indices: Range<usize>,
    ) -> Result<Vec<PrintedPuzzle>, Message> {
        let store = self.storage.store();
        let kept = self.storage.report(store.collection(id).await).flatten();
        let count = kept.map_or(0, |kept| kept.len);
        let found = store
            .puzzles(id, indices.start..count.min(indices.end))
            .await;
        let found = self.storage.report(found).unwrap_or_default();
        let printed = |(index, puzzle): (usize, Snapshot)| PrintedPuzzle {
            givens: puzzle.board.givens(),
            caption: t!(booklet_caption, number = index + 1, name = puzzle.title),
        };
        if found.is_empty() {
            return Err(msg!(booklet_collection_size, count));
        }
        Ok(found.into_iter().map(printed).collect())
    }

    fn deal_others(self) {
        self.draft.write().dealt.clear();
        self.redeal.notify();
    }
}

#[component]
pub fn ChoiceFields(choice: Choice) -> impl IntoView {
    let draft = choice.draft;
    let is_kept = move || draft.read().collection.is_some();
    let level = move |level: Level| {
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || draft.read().levels.contains(&level)
                    on:change=move |_| draft.write().flip_level(level)
                />
                {level.label().text()}
            </label>
        }
    };
    let deal_others = move || {
        view! {
            <Button
                label=t!(booklet_deal_others)
                icon="restart"
                on_press=move || choice.deal_others()
            />
        }
    };
    view! {
        <Source draft storage=choice.storage />
        <div class="abreast">
            <TextField
                label=t!(booklet_count)
                text=Memo::new(move |_| draft.read().count.clone())
                mode="numeric"
                on_type=move |text| draft.write().count = text
            />
            <Show when=is_kept fallback=deal_others>
                <TextField
                    label=t!(booklet_first)
                    text=Memo::new(move |_| draft.read().first.clone())
                    mode="numeric"
                    on_type=move |text| draft.write().first = text
                />
            </Show>
        </div>
        <fieldset hidden=is_kept>
            <legend>{t!(booklet_levels)}</legend>
            {Level::ALL.map(level)}
        </fieldset>
    }
}

/// The choice between fresh puzzles and each kept collection, if there is any.
#[component]
fn Source(draft: RwSignal<Draft>, storage: Storage) -> impl IntoView {
    let kept = RwSignal::new(Vec::<KeptCollection>::new());
    let chosen = Memo::new(move |_| draft.read().collection);
    spawn_local(async move {
        let found = storage
            .report(storage.store().collections().await)
            .unwrap_or_default();
        // The draft may have outlived its collection.
        let is_gone = |id| found.iter().all(|kept| kept.id != id);
        if chosen.try_get_untracked().flatten().is_some_and(is_gone) {
            draft.write().collection = None;
        }
        kept.try_set(found);
    });
    let choose = move |id: Option<CollectionId>| {
        let mut draft = draft.write();
        if let Some(kept) = kept.read().iter().find(|kept| Some(kept.id) == id) {
            draft.count = kept.len.min(MOST_PUZZLES).to_string();
        }
        draft.collection = id;
    };
    move || {
        let named = |kept: KeptCollection| {
            (
                Some(kept.id),
                t!(booklet_collection, title = kept.name(), count = kept.len),
            )
        };
        let mut options = vec![(None, t!(booklet_fresh))];
        options.extend(kept.get().into_iter().map(named));
        (options.len() > 1)
            .then(|| view! { <Select label=t!(booklet_source) options chosen on_choose=choose /> })
    }
}

#[component]
pub fn TextField(
    label: String,
    text: Memo<String>,
    mode: &'static str,
    #[prop(into)] on_type: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=mode
                maxlength="60"
                prop:value=text
                on:input=move |event| on_type.run((event_target_value(&event),))
            />
        </label>
    }
}
