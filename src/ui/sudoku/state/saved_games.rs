//! Keeping the database up with the game on the board, and that game up with other tabs.
//!
//! Each game has an id of its own, so a tab that starts another leaves the other tabs' alone.

use std::rc::Rc;

use futures::lock::Mutex;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::results::ResultsState;
use super::{resume, unsaved};
use crate::browser::tabs::OtherTabs;
use crate::browser::{clock, storage};
use crate::rules::sudoku::game::Game;
use crate::storage::{Backlog, Checkpoint, GameId, Parcel, Reconciled, StoreError, Task, Version1};
use crate::ui::events::on_window;
use crate::ui::notices::Notices;
use crate::ui::storage::Storage;

const DIVERGED: &str = "Another tab changed this game at the same moment. Both versions are kept, \
    under Recent games.";
/// Tells other tabs that a result has changed. Any other message is the id of a changed game.
const NEW_RESULT: &str = "result";

#[derive(Clone, Copy)]
pub struct SavedGames {
    game: ReadSignal<Game>,
    id: RwSignal<GameId>,
    /// Puts another tab's work on the board.
    follow: Callback<(Game,)>,
    backlog: StoredValue<Backlog>,
    /// The last transaction was refused.
    refused: StoredValue<bool>,
    turn: StoredValue<Rc<Mutex<()>>, LocalStorage>,
    tabs: StoredValue<OtherTabs, LocalStorage>,
    results: ResultsState,
    storage: Storage,
    notices: Notices,
}

impl SavedGames {
    pub fn new(
        game: ReadSignal<Game>,
        follow: impl Fn(Game) + Send + Sync + 'static,
        checkpoint: Checkpoint,
        results: ResultsState,
    ) -> Self {
        resume::remember_for_reload(checkpoint.id);
        let is_behind = !checkpoint.holds(&game.read_untracked());
        let saved = Self {
            game,
            id: RwSignal::new(checkpoint.id),
            follow: follow.into(),
            backlog: StoredValue::new(Backlog::new(checkpoint)),
            refused: StoredValue::new(false),
            turn: StoredValue::new_local(Rc::default()),
            tabs: StoredValue::new_local(OtherTabs::new()),
            results,
            storage: expect_context(),
            notices: expect_context(),
        };
        saved.listen();
        if is_behind {
            saved.save();
        }
        saved
    }

    fn listen(self) {
        self.tabs
            .read_value()
            .listen(move |message| match message.parse::<GameId>() {
                Ok(id) if self.id.get_untracked() == id => self.refresh(),
                Err(_) => self.results.reload(),
                Ok(_) => {}
            });
        on_window(ev::pagehide, move |_| self.rescue());
        on_window(ev::visibilitychange, move |_| {
            if document().hidden() {
                self.rescue();
            } else {
                self.refresh();
            }
        });
        on_window(ev::storage, move |event| {
            if storage::changed_name(&event).is_some_and(|name| Version1::includes(&name)) {
                spawn_local(async move {
                    self.storage
                        .report(resume::migrate(&self.storage.store(), &mut Vec::new()).await);
                    self.refresh();
                });
            }
        });
    }

    /// The id of the game on the board.
    pub fn id(self) -> GameId {
        self.id.get()
    }

    /// Whether the game on the board will outlast the page.
    pub fn is_keeping(self) -> bool {
        self.storage.lasts && !self.refused.get_value()
    }

    /// Stores the game on the board, which has changed.
    pub(super) fn save(self) {
        let was_behind = std::mem::replace(&mut self.backlog.write_value().changed, true);
        // A save that is already waiting takes this change along.
        if !was_behind || self.refused.get_value() {
            spawn_local(self.flush());
        }
    }

    /// Takes in what has happened to the stored game elsewhere.
    pub fn refresh(self) {
        self.backlog.write_value().stale = true;
        spawn_local(self.flush());
    }

    /// Lets go of the game on the board, for the one with this checkpoint.
    pub(super) fn switch(self, checkpoint: Checkpoint) {
        self.move_to(checkpoint, self.unsaved_parcel());
    }

    fn move_to(self, checkpoint: Checkpoint, leaving: Option<Parcel>) {
        let id = checkpoint.id;
        self.backlog.write_value().switch(checkpoint, leaving);
        resume::remember_for_reload(id);
        self.id.set(id);
    }

    /// A stored game, with whatever this tab has failed to store of it.
    pub(super) async fn fetch(self, id: GameId) -> Option<(Game, Checkpoint)> {
        let (found, error) = resume::fetch(&self.storage.store(), id).await;
        error
            .into_iter()
            .for_each(|error| self.storage.complain(error));
        let (game, checkpoint) = found?;
        self.storage
            .report(self.storage.store().set_open(checkpoint.id).await);
        let backlog = self.backlog.read_value();
        let left = backlog.left().iter().find(|left| left.id == id);
        Some((
            left.and_then(|left| left.game.further(&game))
                .unwrap_or(game),
            checkpoint,
        ))
    }

    /// Deletes a game that is not on the board, and gives what would bring it back.
    pub async fn delete(self, id: GameId) -> Option<Parcel> {
        self.flush().await;
        self.backlog.write_value().drop_left(id);
        unsaved::forget(id);
        self.storage.report(self.storage.store().delete(id).await)?
    }

    /// The games of this tab that the database does not have whole.
    pub fn unsaved(self) -> Vec<Parcel> {
        let left = self.backlog.read_value().left().to_vec();
        left.into_iter().chain(self.unsaved_parcel()).collect()
    }

    fn unsaved_parcel(self) -> Option<Parcel> {
        let (id, game) = (self.id.get_untracked(), self.game.read_untracked());
        let is_unsaved = !self.storage.lasts || self.backlog.read_value().is_behind(&game);
        is_unsaved.then(|| self.storage.store().parcel(id, &game, clock::now()))
    }

    fn rescue(self) {
        self.unsaved().iter().for_each(unsaved::keep);
    }

    fn confirm(self, id: GameId, stored: &Game) {
        if self.storage.lasts {
            unsaved::confirm(id, stored);
        }
    }

    /// Waits until the database has every move so far, or has refused.
    pub async fn flush(self) {
        let turn = self.turn.get_value();
        let _turn = turn.lock().await;
        let refused = self.storage.report(self.catch_up().await).is_none();
        self.refused.set_value(refused);
        self.backlog.write_value().changed |= refused;
    }

    async fn catch_up(self) -> Result<(), StoreError> {
        let next_task = || self.backlog.write_value().next_task();
        while let Some(task) = next_task() {
            match task {
                Task::TakeBack(parcel) => {
                    self.storage.store().take_back(&parcel).await?;
                    self.backlog.write_value().drop_left(parcel.id);
                    self.confirm(parcel.id, &parcel.game);
                    // Its last move may have been the solve.
                    self.results.reload();
                }
                Task::Reconcile => self.reconcile().await?,
                Task::Save => self.write().await?,
            }
        }
        self.confirm(self.id.get_untracked(), &self.game.read_untracked());
        Ok(())
    }

    async fn write(self) -> Result<(), StoreError> {
        let (before, now) = (self.backlog.read_value().checkpoint.clone(), clock::now());
        let saving = self
            .storage
            .store()
            .save(&before, &self.game.read_untracked(), now);
        let after = match saving.await {
            Err(StoreError::Conflict) => {
                let mut backlog = self.backlog.write_value();
                (backlog.stale, backlog.changed) = (true, true);
                return Ok(());
            }
            after => after?,
        };
        if let Some(result) = after.result_since(&before, now) {
            self.results.add(result);
            self.tabs.read_value().tell(NEW_RESULT);
            self.storage.persist();
        }
        if !after.is_like(&before) {
            self.tabs.read_value().tell(&after.id.to_string());
        }
        // Another game may have taken the board meanwhile.
        if self.id.get_untracked() == after.id {
            self.backlog.write_value().checkpoint = after;
        }
        Ok(())
    }

    async fn reconcile(self) -> Result<(), StoreError> {
        let id = self.id.get_untracked();
        let found = self.storage.store().load(id).await;
        if id != self.id.get_untracked() {
            return Ok(());
        }
        if found == Err(StoreError::Damaged) {
            self.storage.complain(StoreError::Damaged);
            self.take_new_id();
            return Ok(());
        }
        let reconciled = self
            .backlog
            .write_value()
            .checkpoint
            .reconcile(&self.game.read_untracked(), found?);
        match reconciled {
            Reconciled::Unchanged => {}
            Reconciled::Joined(game) => self.follow.run((*game,)),
            Reconciled::Diverged => {
                self.notices.warn_anew(DIVERGED);
                self.take_new_id();
            }
        }
        Ok(())
    }

    /// Leaves the stored copy as it is, and goes on as another game.
    fn take_new_id(self) {
        self.move_to(Checkpoint::new(resume::fresh_id()), None);
        self.backlog.write_value().changed = true;
    }
}
