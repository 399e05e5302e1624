//! Saving, loading and listing games.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::checkpoint::Checkpoint;
use super::database::{Batch, StoreError};
use super::keys;
use super::store::{GameId, Store};
use super::summary::Summary;
use crate::rules::record::{Record, RecordError, Recorded};
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::game::{Game, Snapshot};

impl Store {
    /// Stores what is new in the game on the board, in one transaction. The game is read at once,
    /// so it may change while the answer is awaited.
    pub fn save(
        &self,
        checkpoint: &Checkpoint,
        game: &Game,
        now: u64,
    ) -> impl Future<Output = Result<Checkpoint, StoreError>> + use<> {
        let order = self.next_order(now);
        let (mut batch, mut next) = checkpoint.advance(game, &Summary::of(game, now, order));
        // A blank board needs no more than its id.
        if checkpoint.is_blank(game) {
            (batch, next) = (Batch::default(), checkpoint.clone());
        }
        // A clock that merely ticks does not take the place of the game that is being played.
        if !checkpoint.is_like(&next) || checkpoint.state.is_none() {
            batch.put.push(open_entry(next.id, order));
        }
        let store = self.clone();
        async move { store.database.write(batch).await.map(|()| next) }
    }

    /// The game that was last played in any tab. If nothing is stored under it, it is blank.
    pub async fn open_id(&self) -> Result<Option<GameId>, StoreError> {
        let text = self.text(keys::OPEN).await?.unwrap_or_default();
        let (id, order) = match read_open_entry(&text) {
            Ok(entry) => entry,
            Err(_) => {
                let latest = self.recent().await?.into_iter().next();
                latest.map_or((None, 0), |(id, summary)| (Some(id), summary.order))
            }
        };
        self.latest.set(self.latest.get().max(order));
        Ok(id)
    }

    pub async fn set_open(&self, id: GameId) -> Result<(), StoreError> {
        let (key, text) = open_entry(id, self.latest.get());
        self.put(key, text).await
    }

    /// The game's record, which is its parts end to end. Empty if there is no such game.
    pub(super) async fn game_text(&self, id: GameId) -> Result<String, StoreError> {
        let parts = self.database.read(&keys::game(id)).await?;
        Ok(parts.into_iter().map(|part| part.1).collect())
    }

    pub async fn load(&self, id: GameId) -> Result<Option<(Game, Checkpoint)>, StoreError> {
        let parts = self.database.read(&keys::game(id)).await?;
        if parts.is_empty() {
            return Ok(None);
        }
        let text: String = parts.iter().map(|part| part.1.as_str()).collect();
        let game = Game::from_record(&text)?;
        let mut checkpoint = Checkpoint::at(id, &game);
        checkpoint.state = parts
            .into_iter()
            .rfind(|part| part.0 == keys::state(id))
            .map(|part| part.1);
        Ok(Some((game, checkpoint)))
    }

    /// The board of a game whose log is damaged, to be played on under another id.
    pub async fn salvage(&self, id: GameId) -> Option<Game> {
        let state = self.text(&keys::state(id)).await.ok()??;
        Snapshot::from_saved_game(&state).ok().map(Game::from)
    }

    pub async fn summary(&self, id: GameId) -> Result<Option<Summary>, StoreError> {
        self.record(&keys::with_id(keys::SUMMARIES, id)).await
    }

    /// Every game, the latest first. An untouched puzzle is left out if it has a later game.
    pub async fn recent(&self) -> Result<Vec<(GameId, Summary)>, StoreError> {
        let mut games = self.records::<Summary>(keys::SUMMARIES).await?;
        games.sort_unstable_by_key(|(_, summary)| Reverse(summary.order));
        let mut seen = HashSet::from([Grid::BLANK]);
        games.retain(|(_, summary)| seen.insert(summary.givens) || summary.has_progress);
        Ok(games)
    }
}

fn open_entry(id: GameId, order: u64) -> (String, String) {
    (
        keys::OPEN.to_owned(),
        format!("game: {id}\norder: {order}\n"),
    )
}

fn read_open_entry(text: &str) -> Result<(Option<GameId>, u64), RecordError> {
    let record = Record::parse(text)?;
    let order = record.optional("order")?.unwrap_or(0);
    Ok((record.optional("game")?, order))
}
