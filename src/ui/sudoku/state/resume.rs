//! Finding the game that a tab begins with.

use rand::Rng;

use super::unsaved;
use crate::browser::{entropy, storage};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::Game;
use crate::storage::{Checkpoint, GameId, Store, StoreError, Version1};
use crate::ui::storage::Opened;

/// The name, in the tab's own storage, of its game's id.
const TAB_GAME: &str = "sudoku.current";

pub struct Resumed {
    pub(super) game: Game,
    pub(super) checkpoint: Checkpoint,
    /// The boards of the games that have just been taken in from version 1.
    pub(super) migrated: Vec<Board>,
    /// What went wrong on the way.
    pub(super) trouble: Option<StoreError>,
}

impl Resumed {
    /// The game that this tab had before a reload, or else the one last played in any tab.
    pub async fn read(opened: &Opened) -> Self {
        let store = &opened.store;
        let mut migrated = Vec::new();
        let mut trouble = migrate(store, &mut migrated).await.err();
        let last = store.open_id().await.ok().flatten();
        let parcels = unsaved::all();
        let own = storage::tab::get(TAB_GAME).and_then(|id| id.parse().ok());
        let mut id = own.or(parcels.last().map(|parcel| parcel.id)).or(last);
        for parcel in parcels {
            match store.take_back(&parcel).await {
                Ok(taken) => {
                    id = id.map(|id| if id == parcel.id { taken } else { id });
                    trouble = trouble.or(store.set_open(taken).await.err());
                    if opened.lasts() {
                        unsaved::forget(parcel.id);
                    }
                }
                Err(error) => trouble = Some(error),
            }
        }
        let id = id.unwrap_or_else(fresh_id);
        let (found, error) = fetch(store, id).await;
        let blank = || {
            (
                Game::default(),
                Checkpoint::new(if error.is_some() { fresh_id() } else { id }),
            )
        };
        let (game, checkpoint) = found.unwrap_or_else(blank);
        Self {
            game,
            checkpoint,
            migrated,
            trouble: error.or(trouble),
        }
    }
}

/// A stored game with any moves that the database has refused, and what went wrong. Of a damaged
/// game, the board may be left, which then goes on under a new id.
pub async fn fetch(store: &Store, id: GameId) -> (Option<(Game, Checkpoint)>, Option<StoreError>) {
    let refused = unsaved::all().into_iter().find(|parcel| parcel.id == id);
    match (store.load(id).await, refused) {
        (Ok(Some((game, checkpoint))), Some(parcel)) => (
            Some((parcel.game.further(&game).unwrap_or(game), checkpoint)),
            None,
        ),
        (Ok(None), Some(parcel)) => (Some((parcel.game, Checkpoint::new(id))), None),
        (Ok(found), None) => (found, None),
        (Err(error), _) => {
            let salvaged = store.salvage(id).await;
            (
                salvaged.map(|game| (game, Checkpoint::new(fresh_id()))),
                Some(error),
            )
        }
    }
}

/// Takes in what version 1 has stored or changed.
pub async fn migrate(store: &Store, boards: &mut Vec<Board>) -> Result<(), StoreError> {
    let names = storage::names("")
        .into_iter()
        .filter(|name| Version1::includes(name));
    let values = names.filter_map(|name| storage::get(&name).map(|text| (name, text)));
    let collection =
        storage::tab::get(Version1::COLLECTION).map(|text| (Version1::COLLECTION.to_owned(), text));
    store
        .migrate(&Version1(values.chain(collection).collect()), boards)
        .await
}

pub fn fresh_id() -> GameId {
    entropy::rng().next_u64()
}

pub fn remember_for_reload(id: GameId) {
    storage::tab::set(TAB_GAME, &id.to_string());
}
