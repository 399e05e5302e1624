//! Whole games on their way into and out of the database.

use super::checkpoint::{Checkpoint, Update};
use super::database::{Batch, StoreError};
use super::keys;
use super::recent::Summary;
use super::result::GameResult;
use super::store::{GameId, Store};
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::game::{Game, Snapshot};

/// A game with its id and dates, outside the database: in a backup, or yet to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub label: Label,
    pub game: Game,
}

/// What a game does not know of itself. The dates are those of its [`Summary`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub id: GameId,
    pub played: u64,
    pub order: u64,
    pub deleted: Option<u64>,
}

impl Label {
    fn summary(self, game: &Game) -> Summary {
        Summary {
            deleted: self.deleted,
            ..Summary::of(game, self.played, self.order)
        }
    }
}

impl Recorded for Label {
    fn write(&self, out: &mut Writer) {
        out.put("id", &self.id);
        out.put("played", &self.played);
        out.put_optional("order", (self.order != self.played).then_some(self.order));
        out.put_optional("deleted", self.deleted);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let played = record.get("played")?;
        Ok(Self {
            id: record.get("id")?,
            played,
            order: record.optional("order")?.unwrap_or(played),
            deleted: record.optional("deleted")?,
        })
    }
}

impl Recorded for StoredGame {
    fn write(&self, out: &mut Writer) {
        self.label.write(out);
        self.game.write(out);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            label: Label::read(record)?,
            game: Game::read(record)?,
        })
    }
}

/// Makes one game of an incoming copy and the stored one, if nothing is lost by that.
pub(super) type Unite = fn(&Game, &Game) -> Option<Game>;

impl Store {
    /// The label of a game that is played now.
    pub(super) fn label(&self, id: GameId, now: u64) -> Label {
        Label {
            id,
            played: now,
            order: self.next_order(now),
            deleted: None,
        }
    }

    /// What stores all that is new in the game on the board.
    pub(super) fn update(&self, checkpoint: &Checkpoint, game: &Game, label: Label) -> Update {
        let mut update = checkpoint.advance(game, &label.summary(game));
        // A blank board needs no more than its id.
        if checkpoint.is_blank(game) {
            (update.batch, update.next) = (Batch::default(), checkpoint.clone());
        }
        // A clock that merely ticks does not take the place of the game that is being played.
        if !checkpoint.is_like(&update.next) || checkpoint.state.is_none() {
            update.batch.put.push(open_entry(label.id, label.order));
        }
        update
    }

    /// Writes an update in one transaction. Gives the checkpoint after it, and the results that
    /// it changed.
    pub(super) async fn commit(
        &self,
        update: Update,
    ) -> Result<(Checkpoint, Vec<GameResult>), StoreError> {
        let Update {
            mut batch,
            last_result,
            result,
            next,
        } = update;
        let results = match result {
            Some(result) => {
                self.results_to_write(next.id, last_result.as_ref(), result)
                    .await?
            }
            None => Vec::new(),
        };
        for result in &results {
            batch
                .put
                .push((keys::result(&result.puzzle, next.id), result.to_record()));
        }
        self.database.write(batch).await?;
        Ok((next, results))
    }

    /// The game that was last played in any tab. If nothing is stored under it, it is blank.
    pub(super) async fn open_id(&self) -> Result<Option<GameId>, StoreError> {
        let text = self.text(keys::OPEN).await?.unwrap_or_default();
        let (id, order) = match read_open_entry(&text) {
            Ok(entry) => entry,
            Err(_) => {
                let games = self.summaries().await?.into_iter();
                let kept = games.filter(|game| game.1.deleted.is_none());
                let latest = kept.max_by_key(|game| game.1.order);
                latest.map_or((None, 0), |(id, summary)| (Some(id), summary.order))
            }
        };
        self.latest.set(self.latest.get().max(order));
        Ok(id)
    }

    pub(super) async fn set_open(&self, id: GameId) -> Result<(), StoreError> {
        let (key, text) = open_entry(id, self.latest.get());
        self.put(key, text).await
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

    /// What is left of a game whose log is damaged.
    pub(super) async fn salvage(&self, id: GameId) -> Option<Game> {
        salvaged(&self.text(&keys::state(id)).await.ok()??)
    }

    /// As much of a game as can be read.
    pub(super) async fn remains(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        match self.load(id).await {
            Err(StoreError::Damaged) => Ok(self.salvage(id).await),
            found => Ok(found?.map(|found| found.0)),
        }
    }

    /// Takes in a game that this device has played, and gives the id that it then has.
    pub(super) async fn take_back(&self, copy: &StoredGame) -> Result<GameId, StoreError> {
        self.import(copy, Game::further).await
    }

    /// A copy that cannot be united with the stored one is kept beside it. Its id then follows
    /// from its own, so that it finds its place again if it comes a second time.
    pub(super) async fn import(
        &self,
        copy: &StoredGame,
        unite: Unite,
    ) -> Result<GameId, StoreError> {
        let mut label = copy.label;
        loop {
            let update = match self.load(label.id).await {
                Ok(None) if copy.game == Game::default() => return Ok(label.id),
                Ok(None) => {
                    Some(Checkpoint::new(label.id).replace(&copy.game, &label.summary(&copy.game)))
                }
                Ok(Some((stored, checkpoint))) => match unite(&copy.game, &stored) {
                    Some(game) if game == stored => return Ok(label.id),
                    // A deletion elsewhere does not delete a game here.
                    Some(game) => Some(
                        checkpoint.replace(&game, &Summary::of(&game, label.played, label.order)),
                    ),
                    None => None,
                },
                Err(StoreError::Damaged) => None,
                Err(error) => return Err(error),
            };
            let Some(update) = update else {
                label.id = fingerprint(&label.id.to_string());
                continue;
            };
            self.latest.set(self.latest.get().max(label.order));
            match self.commit(update).await {
                Err(StoreError::Conflict) => {}
                written => return written.map(|_| label.id),
            }
        }
    }
}

/// The game in this state, with no log. Its board alone, if the rest of the state is damaged too.
pub(super) fn salvaged(state: &str) -> Option<Game> {
    let snapshot = Snapshot::from_saved_game(state).ok()?;
    let whole = Record::parse(state).and_then(|record| Game::read_state(&record));
    Some(whole.unwrap_or_else(|_| snapshot.into()))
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
