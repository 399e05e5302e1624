//! The collection that is listed beside the board, its order, and the ratings of its puzzles.

use std::ops::Range;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::loader::Loader;
use crate::browser::clock;
use crate::rules::sudoku::game::{Game, Origin, Snapshot};
use crate::rules::sudoku::snapshot::{Listing, PUZZLES_A_PAGE};
use crate::storage::{CollectionId, KeptCollection, Memory, Ratings, Store};
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;
use crate::worker::jobs::sudoku::Rate;

/// Ratings are shown and stored in batches, so that a sorted list holds still between them.
const BATCH_MS: u64 = 1000;

#[derive(Clone, Copy)]
pub struct CollectionState {
    shown: RwSignal<Option<KeptCollection>>,
    /// Where its puzzles are: the database, or `refused`.
    source: StoredValue<Store, LocalStorage>,
    /// The collections that the database has refused, for as long as the page lasts.
    refused: StoredValue<Store, LocalStorage>,
    ratings: RwSignal<Ratings>,
    pub by_rating: RwSignal<bool>,
    /// The indices of its puzzles, as they are listed.
    pub order: Memo<Vec<usize>>,
    slot: JobSlot,
    loader: Loader,
    storage: Storage,
}

impl CollectionState {
    pub fn new(loader: Loader) -> Self {
        let storage: Storage = expect_context();
        let shown = RwSignal::new(None::<KeptCollection>);
        let (ratings, by_rating) = (RwSignal::new(Ratings::new()), RwSignal::new(false));
        let order = Memo::new(move |_| {
            let len = shown.read().as_ref().map_or(0, |kept| kept.len);
            if by_rating.get() {
                easiest_first(len, &ratings.read())
            } else {
                (0..len).collect()
            }
        });
        let state = Self {
            shown,
            source: StoredValue::new_local(storage.store()),
            refused: StoredValue::new_local(Store::new(Rc::new(Memory::default()))),
            ratings,
            by_rating,
            order,
            slot: JobSlot::new(),
            loader,
            storage,
        };
        spawn_local(state.reload());
        state
    }

    pub fn shown(self) -> Option<KeptCollection> {
        self.shown.get()
    }

    pub fn ratings(self) -> ReadSignal<Ratings> {
        self.ratings.read_only()
    }

    pub fn refused(self) -> Store {
        self.refused.get_value()
    }

    async fn holder(self, id: CollectionId) -> Store {
        match self.refused().collection(id).await {
            Ok(Some(_)) => self.refused(),
            _ => self.storage.store(),
        }
    }

    /// Every collection, the refused ones first.
    pub async fn all(self) -> Vec<KeptCollection> {
        let mut all = self.refused().collections().await.unwrap_or_default();
        let stored = self
            .storage
            .report(self.storage.store().collections().await);
        for kept in stored.unwrap_or_default() {
            if all.iter().all(|other| other.id != kept.id) {
                all.push(kept);
            }
        }
        all
    }

    /// Stores a collection or, failing that, holds it in memory.
    pub async fn add(self, kept: &KeptCollection, listing: &Listing) {
        let stored = self.storage.store().keep_collection(kept, listing).await;
        let held = if self.storage.report(stored).is_some() {
            self.storage.persist();
            self.refused().remove_collection(kept.id).await
        } else {
            self.refused().keep_collection(kept, listing).await
        };
        self.storage.report(held);
    }

    /// Removes a collection, and gives what would bring it back.
    pub async fn remove(self, kept: &KeptCollection) -> Option<Listing> {
        let listing = self.holder(kept.id).await.listing(kept).await;
        for store in [self.refused(), self.storage.store()] {
            self.storage.report(store.remove_collection(kept.id).await);
        }
        self.storage.report(listing)
    }

    /// Lists the collection that is noted as shown.
    pub async fn reload(self) {
        let shown = match self.refused().shown_collection().await {
            Ok(None) => self.storage.store().shown_collection().await,
            refused => refused,
        };
        self.list(self.storage.report(shown).flatten()).await;
    }

    /// Lists this collection, or none, from now on.
    pub async fn show(self, kept: Option<KeptCollection>) {
        let id = kept.as_ref().map(|kept| kept.id);
        for store in [self.refused(), self.storage.store()] {
            self.storage.report(store.show_collection(id).await);
        }
        self.list(kept).await;
    }

    async fn list(self, kept: Option<KeptCollection>) {
        let (mut source, mut ratings) = (self.storage.store(), Ratings::new());
        if let Some(kept) = &kept {
            source = self.holder(kept.id).await;
            ratings = source.ratings(kept.id).await.unwrap_or_default();
        }
        self.slot.cancel();
        self.source.set_value(source);
        self.ratings.set(ratings);
        self.by_rating.set(false);
        self.shown.set(kept);
    }

    /// Keeps and lists the puzzles of a file, if it has several, and gives a game of the first.
    pub fn keep(self, mut listing: Listing, file_name: String) -> Game {
        let first = listing.first().unwrap_or_default();
        if listing.len() == 1 {
            spawn_local(self.show(None));
            return first.into();
        }
        if listing.title.is_empty() {
            listing.title = file_name;
        }
        let kept = KeptCollection::of(&listing, clock::now());
        let game = game_of(&kept, 0, first);
        spawn_local(async move {
            self.add(&kept, &listing).await;
            self.show(Some(kept)).await;
        });
        game
    }

    /// The listed collection's puzzles at these indices.
    pub async fn puzzles(self, indices: Vec<usize>) -> Vec<(usize, Snapshot)> {
        let Some(kept) = self.shown.get_untracked() else {
            return Vec::new();
        };
        // It fails only if another tab has removed the collection.
        self.source
            .get_value()
            .puzzles(kept.id, indices)
            .await
            .unwrap_or_default()
    }

    /// Begins or resumes a puzzle of the listed collection.
    pub async fn pick(self, index: usize) {
        if let Some(kept) = self.shown.get_untracked()
            && let Some((_, puzzle)) = self.puzzles(vec![index]).await.pop()
        {
            self.loader.pick(game_of(&kept, index, puzzle));
        }
    }

    /// Goes to the next unsolved puzzle after this one, round to the first. `false` if none is left.
    pub async fn pick_next(self, id: u64, index: usize) -> bool {
        if self
            .shown
            .read_untracked()
            .as_ref()
            .is_none_or(|kept| kept.id != id)
        {
            let found = self.holder(id).await.collection(id).await;
            let kept = self.storage.report(found).flatten();
            let Some(kept) = kept else { return false };
            self.show(Some(kept)).await;
        }
        let order = self.order.get_untracked();
        let place = order.iter().position(|&other| other == index).unwrap_or(0);
        let others = [&order[place + 1..], &order[..place]].concat();
        let results = self
            .storage
            .report(self.storage.store().results().await)
            .unwrap_or_default();
        let next = self
            .source
            .get_value()
            .first_unsolved(id, &others, &results)
            .await;
        let Ok(Some((next, _))) = next else {
            return false;
        };
        self.pick(next).await;
        true
    }

    /// Rates, in the background, those of these pages' puzzles that have no rating yet.
    pub fn rate(self, pages: Range<usize>) {
        let Some(kept) = self.shown.get_untracked() else {
            return;
        };
        self.slot.start(async move {
            for first in pages.map(|page| page * PUZZLES_A_PAGE) {
                let page = first..kept.len.min(first + PUZZLES_A_PAGE);
                let unrated =
                    page.filter(|index| !self.ratings.read_untracked().contains_key(index));
                let mut puzzles = self.puzzles(unrated.collect()).await.into_iter().peekable();
                let (mut batch, mut began) = (Ratings::new(), clock::now());
                while let Some((index, puzzle)) = puzzles.next() {
                    let grade = self.slot.run(Rate(puzzle.board.givens())).await;
                    batch.insert(index, grade.map(|grade| grade.rating));
                    if puzzles.peek().is_none() || clock::now().abs_diff(began) >= BATCH_MS {
                        self.ratings.write().extend(std::mem::take(&mut batch));
                        let keeping = self.source.read_value().keep_ratings(
                            kept.id,
                            &self.ratings.read_untracked(),
                            index,
                        );
                        self.storage.report(keeping.await);
                        began = clock::now();
                    }
                }
            }
        });
    }
}

fn game_of(kept: &KeptCollection, index: usize, mut puzzle: Snapshot) -> Game {
    if puzzle.title.is_empty() {
        puzzle.title = format!("Puzzle {} of {}", index + 1, kept.len);
    }
    Game::new(puzzle, Origin::Collection { id: kept.id, index })
}

/// The puzzles that have no rating come last, in the file's order.
fn easiest_first(len: usize, ratings: &Ratings) -> Vec<usize> {
    let rating = |index: usize| ratings.get(&index).copied().flatten();
    let mut rated: Vec<_> = ratings
        .keys()
        .filter_map(|&index| Some((rating(index)?, index)))
        .collect();
    rated.sort_unstable();
    let rest = (0..len).filter(|&index| rating(index).is_none());
    rated
        .into_iter()
        .map(|(_, index)| index)
        .chain(rest)
        .collect()
}
