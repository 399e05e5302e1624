//! What a tab has yet to store and to read again, and the doing of it.
//!
//! A task stays due until it has been done, so a flush may fail or be cancelled at any point.

use super::{Event, Saver};
use crate::rules::sudoku::Sudoku;
use crate::rules::sudoku::game::{Game, Time};
use crate::storage::checkpoint::{Checkpoint, Reconciled};
use crate::storage::database::StoreError;
use crate::storage::games::StoredGame;
use crate::storage::history::judge;
use crate::storage::store::GameId;

/// Counts requests, so that one made while the task is under way is not taken as met.
#[derive(Clone, Copy, Default)]
struct Requests {
    made: u64,
    met: u64,
}

/// A game's id, its puzzle and whether it is solved. It is judged again when one of them changes.
type Case = (GameId, Sudoku, bool);

pub(super) struct Backlog {
    /// Of the game on the board.
    pub checkpoint: Checkpoint,
    /// Its time when a save was last asked for.
    pub clock: Time,
    pub judged: Option<Case>,
    /// Games that left the board before they were stored.
    pub left: Vec<StoredGame>,
    /// The last flush failed.
    pub refused: bool,
    /// What went wrong before anyone was listening.
    pub trouble: Option<StoreError>,
    saves: Requests,
    /// The last request to save that was for more than the clock.
    last_change: u64,
    reconciliations: Requests,
}

impl Backlog {
    pub fn new(checkpoint: Checkpoint, game: &Game, trouble: Option<StoreError>) -> Self {
        let made = u64::from(!checkpoint.holds(game));
        Self {
            checkpoint,
            clock: game.time(),
            judged: None,
            left: Vec::new(),
            refused: false,
            trouble,
            saves: Requests { made, met: 0 },
            last_change: made,
            reconciliations: Requests::default(),
        }
    }

    pub fn ask_to_save_clock(&mut self, clock: Time) {
        self.saves.made += 1;
        self.clock = clock;
    }

    pub fn ask_to_save(&mut self, clock: Time) {
        self.ask_to_save_clock(clock);
        self.last_change = self.saves.made;
    }

    /// Whether nothing but the clock has changed since the last save.
    fn is_idle(&self) -> bool {
        self.last_change <= self.saves.met
    }

    pub fn is_save_due(&self) -> bool {
        self.saves.made > self.saves.met
    }

    pub fn ask_to_reconcile(&mut self) {
        self.reconciliations.made += 1;
    }

    /// Another game takes the board. The last one is `leaving` if it has yet to be stored.
    pub fn switch(&mut self, checkpoint: Checkpoint, leaving: Option<StoredGame>) {
        self.left.extend(leaving);
        self.checkpoint = checkpoint;
    }
}

impl Saver {
    /// Waits until the database has all of the game so far, or has refused.
    pub async fn flush(&self) {
        let _turn = self.turn.lock().await;
        self.catch_up().await;
    }

    /// The same, for a caller whose turn it is.
    pub(super) async fn catch_up(&self) {
        let time = self.with(Game::time);
        if self.backlog.borrow().clock != time {
            self.backlog.borrow_mut().ask_to_save_clock(time);
        }
        let outcome = self.work_off().await;
        self.backlog.borrow_mut().refused = outcome.is_err();
        match outcome {
            Ok(()) => self.with(|game| self.tab.confirm(self.id(), game)),
            Err(error) => self.emit(Event::Failed(error)),
        }
    }

    async fn work_off(&self) -> Result<(), StoreError> {
        loop {
            let (left, saves, reconciliations) = {
                let backlog = self.backlog.borrow();
                (
                    backlog.left.first().cloned(),
                    backlog.saves,
                    backlog.reconciliations,
                )
            };
            if let Some(copy) = left {
                self.take_back(&copy).await?;
                self.backlog.borrow_mut().left.retain(|left| *left != copy);
            } else if reconciliations.made > reconciliations.met {
                self.reconcile().await?;
                let mut backlog = self.backlog.borrow_mut();
                (backlog.reconciliations.met, backlog.judged) = (reconciliations.made, None);
            } else if let Some(case) = self.unjudged() {
                self.judge(case).await?;
            } else if saves.made > saves.met {
                match self.save().await {
                    Ok(()) => self.backlog.borrow_mut().saves.met = saves.made,
                    Err(StoreError::Conflict) => self.backlog.borrow_mut().ask_to_reconcile(),
                    Err(error) => return Err(error),
                }
            } else {
                return Ok(());
            }
        }
    }

    async fn take_back(&self, copy: &StoredGame) -> Result<(), StoreError> {
        self.store.take_back(copy).await?;
        self.tab.confirm(copy.label.id, &copy.game);
        self.emit(Event::Stored(copy.label.id));
        if let Some(puzzle) = copy.game.puzzle() {
            for game in self.store.games_of(&puzzle).await? {
                self.emit(Event::Recorded(game.id, Box::new(game.result)));
            }
        }
        Ok(())
    }

    async fn save(&self) -> Result<(), StoreError> {
        let is_idle = || self.backlog.borrow().is_idle();
        let mut label = self.store.label(self.id(), self.tab.now());
        // A clock that merely ticks does not lift its game in the list.
        if is_idle() {
            let stored = self.store.summary(label.id).await?;
            if !is_idle() {
                // The change that came meanwhile has asked for a save of its own.
                return Ok(());
            }
            label.order = stored.map_or(label.order, |stored| stored.order);
        }
        let before = self.backlog.borrow().checkpoint.clone();
        let update = self.with(|game| self.store.update(&before, game, label));
        let (after, results) = self.store.commit(update).await?;
        let (id, is_news) = (after.id, !after.is_like(&before));
        // Another game may have taken the board meanwhile.
        if self.id() == id {
            self.backlog.borrow_mut().checkpoint = after;
        }
        if is_news {
            self.emit(Event::Stored(id));
            for result in results {
                self.emit(Event::Recorded(id, Box::new(result)));
            }
        }
        Ok(())
    }

    /// Takes in what other tabs have done to the game on the board, a closed one's last moves too.
    async fn reconcile(&self) -> Result<(), StoreError> {
        let id = self.id();
        let has_more = |copy: &StoredGame| {
            self.with(|ours| !ours.continues(&copy.game) || copy.game.time() > ours.time())
        };
        if let Some(copy) = self.tab.rescued(id).filter(has_more) {
            self.take_back(&copy).await?;
        }
        let found = self.store.load(id).await;
        if id != self.id() {
            return Ok(());
        }
        if found == Err(StoreError::Damaged) {
            self.emit(Event::Failed(StoreError::Damaged));
            self.take_new_id();
            return Ok(());
        }
        let found = found?;
        let reconciled =
            self.with(|ours| self.backlog.borrow_mut().checkpoint.reconcile(ours, found));
        match reconciled {
            Reconciled::Unchanged => {}
            Reconciled::Joined(game) => {
                let has_moved = self.with(|ours| ours.board() != game.board());
                self.backlog.borrow_mut().clock = game.time();
                self.game.replace(*game);
                self.emit(Event::Changed);
                if has_moved {
                    self.emit(Event::Followed);
                }
            }
            Reconciled::Diverged => {
                self.emit(Event::Diverged);
                self.take_new_id();
            }
        }
        Ok(())
    }

    /// Leaves the stored copy as it is, and goes on as another game.
    fn take_new_id(&self) {
        self.move_to(Checkpoint::new(self.tab.random_id()), None);
    }

    fn case(&self) -> Option<Case> {
        self.with(|game| Some((self.id(), game.puzzle()?, game.solve().is_some())))
    }

    fn unjudged(&self) -> Option<Case> {
        self.case()
            .filter(|case| Some(case) != self.backlog.borrow().judged.as_ref())
    }

    /// Holds the game against its puzzle's history, unless its solve is on record already.
    async fn judge(&self, case: Case) -> Result<(), StoreError> {
        let (id, puzzle, _) = &case;
        let mut games = self.store.games_of(puzzle).await?;
        let was_solved = self.store.totals().await?.has_solved(puzzle);
        if self.case().as_ref() != Some(&case) {
            return Ok(());
        }
        if !games
            .iter()
            .any(|game| game.id == *id && game.result.solve.is_some())
        {
            games.retain(|game| game.id != *id);
            let verdict = |game: &Game| (game.unranked(), game.solve(), game.time());
            let before = self.with(verdict);
            judge(&mut self.game.borrow_mut(), &games, was_solved);
            if self.with(verdict) != before {
                self.note_change();
            }
        }
        self.backlog.borrow_mut().judged = self.case();
        Ok(())
    }
}
