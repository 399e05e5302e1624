//! How much of a game is in the database, and so what the next save must write.

use super::database::Batch;
use super::keys;
use super::store::GameId;
use super::summary::Summary;
use crate::rules::record::{Recorded, Writer};
use crate::rules::sudoku::game::{Game, GameResult};

/// A game as this tab last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub id: GameId,
    /// Any other text under the game's state is another tab's work.
    pub(super) state: Option<String>,
    moves: usize,
    /// With no date. It is rewritten only when it changes, so that a reset lasts.
    result: Option<GameResult>,
}

/// What becomes of this tab's game once the stored copy has been read again.
#[derive(Debug, PartialEq, Eq)]
pub enum Reconciled {
    Unchanged,
    /// This holds the work of both tabs.
    Joined(Box<Game>),
    /// The copies contradict each other, so this tab's needs an id of its own.
    Diverged,
}

impl Checkpoint {
    /// For a game of which nothing is stored.
    pub fn new(id: GameId) -> Self {
        Self {
            id,
            state: None,
            moves: 0,
            result: None,
        }
    }

    pub(super) fn at(id: GameId, game: &Game) -> Self {
        Self {
            id,
            state: Some(Writer::text(|out| game.write_state(out))),
            moves: game.log().len(),
            result: game.result(0),
        }
    }

    /// Whether the database has all of the game, but perhaps for its latest seconds.
    pub fn holds(&self, game: &Game) -> bool {
        self.is_blank(game) || self.is_like(&Self::at(self.id, game))
    }

    /// A blank board is not stored.
    pub(super) fn is_blank(&self, game: &Game) -> bool {
        self.state.is_none() && *game == Game::default()
    }

    /// Whether the two differ in their clocks at most.
    pub fn is_like(&self, other: &Self) -> bool {
        self.untimed().eq(other.untimed())
    }

    /// The result, dated so, if it is not what it was at the earlier checkpoint.
    pub fn result_since(&self, earlier: &Self, now: u64) -> Option<GameResult> {
        let result = self
            .result
            .clone()
            .filter(|_| self.result != earlier.result)?;
        let played = (now / 1000) as u32;
        Some(GameResult { played, ..result })
    }

    fn untimed(&self) -> impl Iterator<Item = &str> {
        let lines = self.state.iter().flat_map(|state| state.lines());
        lines.filter(|line| !line.starts_with("time:"))
    }

    /// Compares this tab's game with the copy that was found stored, and moves on to that.
    pub fn reconcile(&mut self, ours: &Game, found: Option<(Game, Self)>) -> Reconciled {
        let Some((mut theirs, checkpoint)) = found else {
            // If it was deleted in another tab, the next save stores it anew.
            *self = Self::new(self.id);
            return Reconciled::Unchanged;
        };
        if checkpoint.state == self.state {
            return Reconciled::Unchanged;
        }
        let joined = if self.holds(ours) {
            theirs.advance_clock(ours.time());
            Some(theirs)
        } else {
            ours.joined(&theirs)
        };
        joined.map_or(Reconciled::Diverged, |game| {
            *self = checkpoint;
            Reconciled::Joined(Box::new(game))
        })
    }

    /// The batch that brings the database up to this game, and the checkpoint after it.
    pub(super) fn advance(&self, game: &Game, summary: &Summary) -> (Batch, Self) {
        let (id, next) = (self.id, Self::at(self.id, game));
        let mut batch = Batch::putting([(keys::with_id(keys::SUMMARIES, id), summary.to_record())]);
        batch.expected = Some((keys::state(id), self.state.clone()));
        batch
            .put
            .extend(next.state.clone().map(|state| (keys::state(id), state)));
        // Only the new moves are written, so one costs the same however long the game.
        if next.moves > self.moves {
            let moves = &game.log()[self.moves..];
            let text = Writer::text(|out| moves.iter().for_each(|made| made.write(out)));
            batch.put.push((keys::moves(id, self.moves), text));
        }
        if let Some(result) = next.result_since(self, summary.played) {
            let key = keys::with_id(&keys::results_of(&result.givens), id);
            batch.put.push((key, result.to_record()));
        }
        (batch, next)
    }

    /// The same, for a game whose log does not continue the stored one.
    pub(super) fn replace(&self, game: &Game, summary: &Summary) -> Batch {
        let (mut batch, _) = Self {
            moves: 0,
            ..self.clone()
        }
        .advance(game, summary);
        batch.removed.push(keys::game(self.id));
        batch
    }
}
