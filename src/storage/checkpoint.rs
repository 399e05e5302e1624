//! How much of a game is in the database, and so what the next save must write.

use super::database::Batch;
use super::keys;
use super::recent::Summary;
use super::result::GameResult;
use super::store::GameId;
use crate::rules::record::{Recorded, Writer};
use crate::rules::sudoku::game::Game;

/// A game as this tab last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub id: GameId,
    /// Any other text under the game's state is another tab's work.
    pub(super) state: Option<String>,
    moves: usize,
    /// With no dates. It is rewritten only when it changes.
    pub(super) result: Option<GameResult>,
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
            result: GameResult::of(game),
        }
    }

    /// Whether the database has all of the game.
    pub fn holds_exactly(&self, game: &Game) -> bool {
        self.is_blank(game) || self.state == Self::at(self.id, game).state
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

    /// What brings the database up to this game.
    pub(super) fn advance(&self, game: &Game, summary: &Summary) -> Update {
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
        let result = next.result.clone().filter(|_| next.result != self.result);
        Update {
            batch,
            last_result: self.result.clone(),
            result: result.map(|result| result.dated(summary.played)),
            next,
        }
    }

    /// The same, for a game whose log may not continue the stored one.
    pub(super) fn replace(&self, game: &Game, summary: &Summary) -> Update {
        let mut update = Self {
            moves: 0,
            ..self.clone()
        }
        .advance(game, summary);
        update.batch.removed.push(keys::game(self.id));
        update
    }
}

/// One save. It holds all that it needs of the game, which may move on meanwhile.
pub(super) struct Update {
    pub batch: Batch,
    pub last_result: Option<GameResult>,
    /// The game's result, if that has changed.
    pub result: Option<GameResult>,
    pub next: Checkpoint,
}
