//! Which puzzles go into a booklet: fresh ones at chosen levels, or part of a kept collection.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rand::Rng;

use crate::browser::entropy;
use crate::rules::sudoku::booklet::{MOST_PUZZLES, PrintedPuzzle, spread};
use crate::rules::sudoku::game::Snapshot;
use crate::rules::sudoku::{Grid, Level};
use crate::storage::{CollectionId, KeptCollection};
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;
use crate::ui::widgets::{Button, Select};
use crate::worker::jobs::sudoku::Deal;

#[derive(Clone, Copy)]
pub struct Choice {
    /// `None` stands for fresh puzzles.
    source: RwSignal<Option<CollectionId>>,
    levels: RwSignal<Vec<Level>>,
    /// The numbers as they are typed.
    count: RwSignal<String>,
    first: RwSignal<String>,
    /// Fresh puzzles are kept, so that a change of number or level makes only the missing ones.
    dealt: RwSignal<Vec<(Level, Grid)>>,
    /// The puzzles, or what to tell the player in their place.
    pub puzzles: RwSignal<Result<Vec<PrintedPuzzle>, String>>,
    slot: JobSlot,
    storage: Storage,
}

impl Choice {
    pub fn new() -> Self {
        let choice = Self {
            source: RwSignal::new(None),
            levels: RwSignal::new(vec![Level::ALL[0]]),
            count: RwSignal::new("12".into()),
            first: RwSignal::new("1".into()),
            dealt: RwSignal::default(),
            puzzles: RwSignal::new(Err(String::new())),
            slot: JobSlot::new(),
            storage: expect_context(),
        };
        Effect::new(move || choice.gather());
        choice
    }

    fn gather(self) {
        let number = |text: String| {
            text.trim()
                .parse()
                .ok()
                .filter(|&number: &usize| number > 0)
        };
        let count = number(self.count.get()).filter(|&count| count <= MOST_PUZZLES);
        let (first, levels) = (number(self.first.get()), self.levels.get());
        let source = self.source.get();
        self.dealt.track();
        self.slot.start(async move {
            self.puzzles.set(match (count, source, first) {
                (None, ..) => Err(format!("Choose from 1 to {MOST_PUZZLES} puzzles.")),
                (_, None, _) if levels.is_empty() => Err("Choose a level.".into()),
                (Some(count), None, _) => Ok(self.deal(&spread(&levels, count)).await),
                (.., None) => Err("Choose the number of the first puzzle.".into()),
                (Some(count), Some(id), Some(first)) => self.fetch(id, first - 1, count).await,
            });
        });
    }

    async fn deal(self, levels: &[Level]) -> Vec<PrintedPuzzle> {
        let (mut puzzles, mut spare) = (Vec::new(), self.dealt.get_untracked());
        for (number, &level) in (1..).zip(levels) {
            let givens = if let Some(index) = spare.iter().position(|&(other, _)| other == level) {
                spare.remove(index).1
            } else {
                let count = levels.len();
                self.puzzles
                    .set(Err(format!("Making puzzle {number} of {count}…")));
                let givens = self
                    .slot
                    .run(Deal::Seeded(level, entropy::rng().next_u64()))
                    .await;
                self.dealt.write_untracked().push((level, givens));
                givens
            };
            let caption = format!("{number}. {}", level.title());
            puzzles.push(PrintedPuzzle { givens, caption });
        }
        puzzles
    }

    async fn fetch(
        self,
        id: CollectionId,
        start: usize,
        count: usize,
    ) -> Result<Vec<PrintedPuzzle>, String> {
        let store = self.storage.store();
        let len = self
            .storage
            .report(store.collection(id).await)
            .flatten()
            .map_or(0, |kept| kept.len);
        let indices = start..len.min(start.saturating_add(count));
        let found = self
            .storage
            .report(store.puzzles(id, indices).await)
            .unwrap_or_default();
        let printed = |(index, puzzle): (usize, Snapshot)| PrintedPuzzle {
            givens: puzzle.board.givens(),
            caption: format!("{}. {}", index + 1, puzzle.title),
        };
        if found.is_empty() {
            return Err(format!("This collection has {len} puzzles."));
        }
        Ok(found.into_iter().map(printed).collect())
    }

    fn flip(self, level: Level) {
        let chosen = self.levels.get();
        let is_chosen = |other: &Level| chosen.contains(other) != (*other == level);
        self.levels
            .set(Level::ALL.into_iter().filter(is_chosen).collect());
    }
}

#[component]
pub fn ChoiceFields(choice: Choice) -> impl IntoView {
    let kept = RwSignal::new(Vec::<KeptCollection>::new());
    let storage = choice.storage;
    spawn_local(async move {
        kept.try_set(
            storage
                .report(storage.store().collections().await)
                .unwrap_or_default(),
        );
    });
    let choose = move |id: Option<CollectionId>| {
        if let Some(kept) = kept.read().iter().find(|kept| Some(kept.id) == id) {
            choice.count.set(kept.len.min(MOST_PUZZLES).to_string());
        }
        choice.source.set(id);
    };
    let sources = move || {
        let named =
            |kept: KeptCollection| (Some(kept.id), format!("{} ({})", kept.title, kept.len));
        let mut options = vec![(None, "Fresh puzzles".to_owned())];
        options.extend(kept.get().into_iter().map(named));
        (options.len() > 1).then(|| view! { <Select label="Puzzles from" options chosen=choice.source on_choose=choose /> })
    };
    let level = move |level: Level| {
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || choice.levels.read().contains(&level)
                    on:change=move |_| choice.flip(level)
                />
                {level.title()}
            </label>
        }
    };
    view! {
        {sources}
        <div class="abreast">
            <TextField label="Number of puzzles" text=choice.count mode="numeric" />
            <Show
                when=move || choice.source.read().is_some()
                fallback=move || {
                    view! {
                        <Button
                            label="Deal others"
                            icon="restart"
                            on_press=move || choice.dealt.write().clear()
                        />
                    }
                }
            >
                <TextField label="Starting at" text=choice.first mode="numeric" />
            </Show>
        </div>
        <fieldset hidden=move || choice.source.read().is_some()>
            <legend>"Levels"</legend>
            {Level::ALL.map(level)}
        </fieldset>
    }
}

#[component]
pub fn TextField(label: &'static str, text: RwSignal<String>, mode: &'static str) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=mode
                maxlength="60"
                prop:value=text
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
}
