//! What a tab has yet to store, and to read again.
//!
//! One task is under way at a time, and a save takes along whatever the last one missed.

use super::checkpoint::Checkpoint;
use super::store::GameId;
use super::transfer::Parcel;
use crate::rules::sudoku::game::Game;

#[derive(Debug, PartialEq, Eq)]
pub enum Task {
    /// Store a game that has left the board.
    TakeBack(Box<Parcel>),
    /// Read the game on the board again, and [reconcile](Checkpoint::reconcile) it.
    Reconcile,
    Save,
}

pub struct Backlog {
    /// Of the game on the board.
    pub checkpoint: Checkpoint,
    /// The game has changed since a save last began, or that save failed.
    pub changed: bool,
    /// Another tab may have changed the stored game.
    pub stale: bool,
    /// Games that left the board before they were stored.
    left: Vec<Parcel>,
}

impl Backlog {
    pub fn new(checkpoint: Checkpoint) -> Self {
        Self {
            checkpoint,
            changed: false,
            stale: false,
            left: Vec::new(),
        }
    }

    /// A game that has left is handed out until it is [dropped](Self::drop_left).
    pub fn next_task(&mut self) -> Option<Task> {
        if let Some(parcel) = self.left.first() {
            Some(Task::TakeBack(Box::new(parcel.clone())))
        } else if std::mem::take(&mut self.stale) {
            Some(Task::Reconcile)
        } else {
            std::mem::take(&mut self.changed).then_some(Task::Save)
        }
    }

    /// Whether the database may lack something of the game on the board.
    pub fn is_behind(&self, game: &Game) -> bool {
        self.changed || !self.checkpoint.holds(game)
    }

    /// Another game takes the board. The last one is `leaving` if it has yet to be stored.
    pub fn switch(&mut self, checkpoint: Checkpoint, leaving: Option<Parcel>) {
        self.drop_left(checkpoint.id);
        self.left.extend(leaving);
        self.checkpoint = checkpoint;
    }

    pub fn left(&self) -> &[Parcel] {
        &self.left
    }

    pub fn drop_left(&mut self, id: GameId) {
        self.left.retain(|parcel| parcel.id != id);
    }
}
