//! Whole games on their way into and out of the database.

use super::checkpoint::Checkpoint;
use super::database::{Batch, StoreError};
use super::keys;
use super::store::{GameId, Store};
use super::summary::Summary;
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::game::Game;

/// A game outside the database: just deleted, in a backup, or not saved before its tab closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    pub id: GameId,
    /// In milliseconds since 1970.
    pub played: u64,
    /// Its [place](Summary::order) among the recent games.
    pub order: u64,
    pub game: Game,
}

impl Parcel {
    /// The lines that make a game's record into a parcel's.
    pub(super) fn label(id: GameId, summary: &Summary) -> String {
        Writer::text(|out| write_label(id, summary.played, summary.order, out))
    }
}

fn write_label(id: GameId, played: u64, order: u64, out: &mut Writer) {
    out.put("id", &id);
    out.put("played", &played);
    out.put_optional("order", (order != played).then_some(order));
}

impl Recorded for Parcel {
    fn write(&self, out: &mut Writer) {
        write_label(self.id, self.played, self.order, out);
        self.game.write(out);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let played = record.get("played")?;
        Ok(Self {
            id: record.get("id")?,
            played,
            order: record.optional("order")?.unwrap_or(played),
            game: Game::read(record)?,
        })
    }
}

/// Makes one game of an incoming copy and the stored one, if nothing is lost by that.
pub(super) type Unite = fn(&Game, &Game) -> Option<Game>;

impl Store {
    /// The game on the board, for when it cannot wait to be saved.
    pub fn parcel(&self, id: GameId, game: &Game, now: u64) -> Parcel {
        Parcel {
            id,
            played: now,
            order: self.next_order(now),
            game: game.clone(),
        }
    }

    /// Takes in a game that this device has played, and gives the id that it then has.
    pub async fn take_back(&self, parcel: &Parcel) -> Result<GameId, StoreError> {
        self.import(parcel, Game::further).await
    }

    /// A copy that cannot be united with the stored one is kept beside it. Its id then follows
    /// from its own, so that it finds its place again if it comes a second time.
    pub(super) async fn import(&self, parcel: &Parcel, unite: Unite) -> Result<GameId, StoreError> {
        let mut id = parcel.id;
        loop {
            let update = match self.load(id).await {
                Ok(None) if parcel.game == Game::default() => return Ok(id),
                Ok(None) => Some((parcel.game.clone(), Checkpoint::new(id))),
                Ok(Some((stored, checkpoint))) => match unite(&parcel.game, &stored) {
                    Some(game) if game == stored => return Ok(id),
                    united => united.map(|game| (game, checkpoint)),
                },
                Err(StoreError::Damaged) => None,
                Err(error) => return Err(error),
            };
            let Some((game, checkpoint)) = update else {
                id = fingerprint(&id.to_string());
                continue;
            };
            self.latest.set(self.latest.get().max(parcel.order));
            let batch = checkpoint.replace(&game, &Summary::of(&game, parcel.played, parcel.order));
            match self.database.write(batch).await {
                Err(StoreError::Conflict) => {}
                written => return written.map(|()| id),
            }
        }
    }

    /// Deletes a game, but not its result. Unless it was damaged, it can be
    /// [taken back](Self::take_back).
    pub async fn delete(&self, id: GameId) -> Result<Option<Parcel>, StoreError> {
        let summary = self.summary(id).await?;
        let (played, order) = summary.map_or((0, 0), |summary| (summary.played, summary.order));
        let game = Game::from_record(&self.game_text(id).await?).ok();
        let batch = Batch {
            removed: vec![
                keys::game(id),
                keys::with_id(keys::SUMMARIES, id),
                keys::with_id(keys::SCANS, id),
            ],
            ..Batch::default()
        };
        self.database.write(batch).await?;
        Ok(game.map(|game| Parcel {
            id,
            played,
            order,
            game,
        }))
    }
}
