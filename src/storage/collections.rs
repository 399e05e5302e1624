//! Files of several puzzles, kept a page at a time so that their size does not matter.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::database::{Batch, StoreError};
use super::keys;
use super::statistics::Results;
use super::store::{Loss, Store};
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::Rating;
use crate::rules::sudoku::game::{Game, Origin, Snapshot};
use crate::rules::sudoku::snapshot::{Listing, PUZZLES_A_PAGE};
use crate::words::{Message, Value, msg};

/// It follows from the puzzles, so that a file that is loaded twice is kept once.
pub type CollectionId = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptCollection {
    pub id: CollectionId,
    pub title: String,
    pub len: usize,
    /// When it was last loaded, in milliseconds since 1970.
    loaded: u64,
}

impl KeptCollection {
    pub fn of(listing: &Listing, loaded: u64) -> Self {
        let mix = |id: u64, page: &String| id.rotate_left(1) ^ fingerprint(page);
        Self {
            id: listing.pages.iter().fold(0, mix),
            title: listing.title.clone(),
            len: listing.len(),
            loaded,
        }
    }

    /// Its title or, for puzzles that were pasted, words in place of one.
    pub fn name(&self) -> Message {
        match self.title.as_str() {
            "" => msg!(collection_untitled),
            title => Value::from(title).into(),
        }
    }

    /// A fresh game of its puzzle at this index.
    pub fn game(&self, index: usize, puzzle: Snapshot) -> Game {
        let (id, len) = (self.id, self.len);
        Game::new(puzzle, Origin::Collection { id, index, len })
    }

    pub fn pages(&self) -> usize {
        self.len.div_ceil(PUZZLES_A_PAGE)
    }
}

impl Recorded for KeptCollection {
    fn write(&self, out: &mut Writer) {
        out.put("id", &self.id);
        out.put("title", &self.title);
        out.put("puzzles", &self.len);
        out.put("loaded", &self.loaded);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            id: record.get("id")?,
            title: record.get("title")?,
            len: record.get("puzzles")?,
            loaded: record.get("loaded")?,
        })
    }
}

/// The ratings that have been found, by index. A puzzle with no single solution has `None`.
pub type Ratings = BTreeMap<usize, Option<Rating>>;

impl Store {
    pub async fn keep_collection(
        &self,
        kept: &KeptCollection,
        listing: &Listing,
    ) -> Result<(), StoreError> {
        let pages = listing.pages.iter().cloned().enumerate();
        let mut batch = Batch::putting(
            pages.map(|(number, page)| (keys::page(keys::PUZZLES, kept.id, number), page)),
        );
        batch
            .put
            .push((keys::with_id(keys::COLLECTIONS, kept.id), kept.to_record()));
        self.database.write(batch).await
    }

    /// Removes a collection, but not the games of its puzzles.
    pub async fn remove_collection(&self, id: CollectionId) -> Result<(), StoreError> {
        let parts = [keys::COLLECTIONS, keys::PUZZLES, keys::RATINGS];
        let batch = Batch {
            removed: parts.map(|prefix| keys::with_id(prefix, id)).into(),
            ..Batch::default()
        };
        self.database.write(batch).await
    }

    /// The latest first.
    pub async fn collections(&self) -> Result<Vec<KeptCollection>, StoreError> {
        let mut collections = Vec::new();
        for (key, text) in self.database.read(keys::COLLECTIONS).await? {
            if let Some(id) = keys::id_in(&key) {
                collections.extend(self.read_collection(id, text).await?);
            }
        }
        collections.sort_unstable_by_key(|kept| Reverse(kept.loaded));
        Ok(collections)
    }

    pub async fn collection(&self, id: CollectionId) -> Result<Option<KeptCollection>, StoreError> {
        match self.text(&keys::with_id(keys::COLLECTIONS, id)).await? {
            Some(text) => self.read_collection(id, text).await,
            None => Ok(None),
        }
    }

    /// A damaged one is rebuilt from its pages, with no title.
    async fn read_collection(
        &self,
        id: CollectionId,
        text: String,
    ) -> Result<Option<KeptCollection>, StoreError> {
        if let Ok(kept) = KeptCollection::from_record(&text) {
            return Ok(Some(kept));
        }
        let mut kept = KeptCollection {
            id,
            title: String::new(),
            len: 0,
            loaded: 0,
        };
        kept.len = self.listing(&kept).await?.len();
        let rebuilt = (kept.len > 0).then_some(kept);
        if rebuilt.is_none() {
            self.note_loss(Loss::Collection);
        }
        let key = keys::with_id(keys::COLLECTIONS, id);
        self.repair(key, text, rebuilt.as_ref().map(KeptCollection::to_record))
            .await;
        Ok(rebuilt)
    }

    /// Whether a collection is noted as listed beside the board.
    pub async fn shows_a_collection(&self) -> Result<bool, StoreError> {
        Ok(self
            .text(keys::SHOWN)
            .await?
            .is_some_and(|id| !id.is_empty()))
    }

    /// The collection that is listed beside the board.
    pub async fn shown_collection(&self) -> Result<Option<KeptCollection>, StoreError> {
        match self
            .text(keys::SHOWN)
            .await?
            .and_then(|id| id.trim().parse().ok())
        {
            Some(id) => self.collection(id).await,
            None => Ok(None),
        }
    }

    pub async fn show_collection(&self, id: Option<CollectionId>) -> Result<(), StoreError> {
        let text = id.map(|id| format!("{id}\n")).unwrap_or_default();
        self.put(keys::SHOWN.to_owned(), text).await
    }

    /// The whole of a collection, as it was kept.
    pub async fn listing(&self, kept: &KeptCollection) -> Result<Listing, StoreError> {
        let pages = self
            .database
            .read(&keys::with_id(keys::PUZZLES, kept.id))
            .await?;
        Ok(Listing {
            title: kept.title.clone(),
            pages: pages.into_iter().map(|page| page.1).collect(),
        })
    }

    /// The puzzles at these indices, each with its index.
    pub async fn puzzles(
        &self,
        id: CollectionId,
        indices: impl IntoIterator<Item = usize>,
    ) -> Result<Vec<(usize, Snapshot)>, StoreError> {
        let (mut puzzles, mut pages) = (Vec::new(), BTreeMap::new());
        for index in indices {
            let number = index / PUZZLES_A_PAGE;
            let page = match pages.remove(&number) {
                Some(page) => page,
                None => self
                    .text(&keys::page(keys::PUZZLES, id, number))
                    .await?
                    .unwrap_or_default(),
            };
            let line = page.lines().nth(index % PUZZLES_A_PAGE);
            puzzles.push((
                index,
                line.and_then(Listing::read_line)
                    .ok_or(StoreError::Damaged)?,
            ));
            pages.insert(number, page);
        }
        Ok(puzzles)
    }

    /// The next puzzle in this order, round to its start, that can be played and is unsolved.
    pub async fn next_unsolved(
        &self,
        id: CollectionId,
        order: &[usize],
        after: usize,
        results: &Results,
    ) -> Result<Option<usize>, StoreError> {
        let mut sides = order.splitn(2, |&index| index == after);
        let before = sides.next().unwrap_or_default();
        let indices = [sides.next().unwrap_or_default(), before].concat();
        for some in indices.chunks(PUZZLES_A_PAGE) {
            let mut puzzles = self.puzzles(id, some.iter().copied()).await?.into_iter();
            if let Some((index, _)) = puzzles.find(|(_, Snapshot { board, .. })| {
                !board.is_solved() && !board.is_locked() && !results.has_finished(&board.givens())
            }) {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub async fn ratings(&self, id: CollectionId) -> Result<Ratings, StoreError> {
        let pages = self
            .database
            .read(&keys::with_id(keys::RATINGS, id))
            .await?;
        let read = |line: &str| {
            let (index, tenths) = line.split_once(": ")?;
            Some((
                index.parse().ok()?,
                tenths.parse().ok().map(Rating::from_tenths),
            ))
        };
        Ok(pages
            .iter()
            .flat_map(|page| page.1.lines())
            .filter_map(read)
            .collect())
    }

    /// Keeps the ratings of the page that this index is on.
    pub fn keep_ratings(
        &self,
        id: CollectionId,
        ratings: &Ratings,
        index: usize,
    ) -> impl Future<Output = Result<(), StoreError>> + use<> {
        let number = index / PUZZLES_A_PAGE;
        let line = |(index, rating): (&usize, &Option<Rating>)| match rating {
            Some(rating) => format!("{index}: {}\n", rating.tenths()),
            None => format!("{index}: none\n"),
        };
        let page = ratings.range(number * PUZZLES_A_PAGE..(number + 1) * PUZZLES_A_PAGE);
        let (store, text) = (self.clone(), page.map(line).collect());
        async move { store.put(keys::page(keys::RATINGS, id, number), text).await }
    }
}

/// The indices of so many puzzles. Those that have no rating come last, in the file's order.
pub fn easiest_first(len: usize, ratings: &Ratings) -> Vec<usize> {
    let rating = |index: usize| ratings.get(&index).copied().flatten();
    let rated = ratings
        .keys()
        .filter_map(|&index| Some((rating(index)?, index)));
    let mut rated: Vec<_> = rated.collect();
    rated.sort_unstable();
    let rest = (0..len).filter(|&index| rating(index).is_none());
    rated
        .into_iter()
        .map(|(_, index)| index)
        .chain(rest)
        .collect()
}
