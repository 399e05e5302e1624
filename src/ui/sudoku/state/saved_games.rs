//! Keeping the database up with the game on the board, and that game up with other tabs.
//!
//! Each game has an id of its own, so a tab that starts another leaves the other tabs' alone. One
//! transaction is under way at a time, and takes along whatever the last one missed.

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
use crate::storage::{Checkpoint, GameId, Parcel, Reconciled, StoreError, Version1};
use crate::ui::events::on_window;
use crate::ui::notices::Notices;
use crate::ui::storage::Storage;

const DIVERGED: &str = "Another tab changed this game at the same moment. Both versions are kept, \
    under Recent games.";
/// Tells other tabs that a result has changed. Any other message is the id of a changed game.
const NEW_RESULT: &str = "result";

struct Progress {
    checkpoint: Checkpoint,
    /// The game has changed since a save last began.
    changed: bool,
    /// Another tab may have changed the stored game.
    stale: bool,
    /// The last transaction was refused.
    refused: bool,
    /// The game has an [`unsaved`] copy.
    rescued: bool,
    /// Games that left the board before they were stored.
    left: Vec<Parcel>,
}

#[derive(Clone, Copy)]
pub struct SavedGames {
    game: ReadSignal<Game>,
    id: RwSignal<GameId>,
    /// Puts another tab's work on the board.
    follow: Callback<(Game,)>,
    progress: StoredValue<Progress>,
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
        let is_behind =
            !checkpoint.holds(&game.read_untracked()) && game.read_untracked().has_progress();
        let saved = Self {
            game,
            id: RwSignal::new(checkpoint.id),
            follow: follow.into(),
            progress: StoredValue::new(Progress {
                checkpoint,
                changed: false,
                stale: false,
                refused: false,
                rescued: is_behind,
                left: Vec::new(),
            }),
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
        self.storage.lasts && !self.progress.read_value().refused
    }

    /// Stores the game on the board, which has changed.
    pub(super) fn save(self) {
        self.progress.write_value().changed = true;
        spawn_local(self.flush());
    }

    /// Takes in what has happened to the stored game elsewhere.
    pub fn refresh(self) {
        self.progress.write_value().stale = true;
        spawn_local(self.flush());
    }

    /// Lets go of the game on the board, for the one with this checkpoint.
    pub(super) fn switch(self, checkpoint: Checkpoint) {
        let parcel = self.unsaved_parcel();
        let mut progress = self.progress.write_value();
        progress.left.retain(|left| left.id != checkpoint.id);
        progress.left.extend(parcel);
        resume::remember_for_reload(checkpoint.id);
        self.id.set(checkpoint.id);
        progress.checkpoint = checkpoint;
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
        let progress = self.progress.read_value();
        let left = progress.left.iter().find(|left| left.id == id);
        Some((
            left.and_then(|left| left.game.further(&game))
                .unwrap_or(game),
            checkpoint,
        ))
    }

    /// Deletes a game that is not on the board, and gives what would bring it back.
    pub async fn delete(self, id: GameId) -> Option<Parcel> {
        self.flush().await;
        self.progress
            .write_value()
            .left
            .retain(|left| left.id != id);
        unsaved::forget(id);
        self.storage.report(self.storage.store().delete(id).await)?
    }

    /// The games of this tab that the database does not have whole.
    pub fn unsaved(self) -> Vec<Parcel> {
        let left = self.progress.read_value().left.clone();
        left.into_iter().chain(self.unsaved_parcel()).collect()
    }

    fn unsaved_parcel(self) -> Option<Parcel> {
        let (progress, game) = (self.progress.read_value(), self.game.read_untracked());
        (progress.changed
            || !progress.checkpoint.holds(&game) && game.has_progress()
            || !self.storage.lasts)
            .then(|| Parcel {
                id: progress.checkpoint.id,
                played: clock::now(),
                game: game.clone(),
            })
    }

    fn rescue(self) {
        let parcels = self.unsaved();
        self.progress.write_value().rescued |= !parcels.is_empty();
        parcels.iter().for_each(unsaved::keep);
    }

    /// Waits until the database has every move so far, or has refused.
    pub async fn flush(self) {
        let turn = self.turn.get_value();
        let _turn = turn.lock().await;
        let refused = self.storage.report(self.catch_up().await).is_none();
        let mut progress = self.progress.write_value();
        progress.refused = refused;
        progress.changed |= refused;
        if !refused && self.storage.lasts && std::mem::take(&mut progress.rescued) {
            unsaved::forget(progress.checkpoint.id);
        }
    }

    async fn catch_up(self) -> Result<(), StoreError> {
        loop {
            if let Some(parcel) = self.progress.with_value(|now| now.left.first().cloned()) {
                self.storage.store().take_back(&parcel).await?;
                self.progress
                    .write_value()
                    .left
                    .retain(|left| *left != parcel);
                if self.storage.lasts {
                    unsaved::forget(parcel.id);
                }
            } else if self.take(|progress| &mut progress.stale) {
                self.reconcile().await?;
            } else if self.take(|progress| &mut progress.changed) {
                self.write().await?;
            } else {
                return Ok(());
            }
        }
    }

    fn take(self, flag: fn(&mut Progress) -> &mut bool) -> bool {
        std::mem::take(flag(&mut self.progress.write_value()))
    }

    async fn write(self) -> Result<(), StoreError> {
        let (before, now) = (self.progress.read_value().checkpoint.clone(), clock::now());
        let saving = self
            .storage
            .store()
            .save(&before, &self.game.read_untracked(), now);
        let after = match saving.await {
            Err(StoreError::Conflict) => {
                self.progress
                    .update_value(|progress| (progress.stale, progress.changed) = (true, true));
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
            self.progress.write_value().checkpoint = after;
        }
        Ok(())
    }

    async fn reconcile(self) -> Result<(), StoreError> {
        let id = self.id.get_untracked();
        let found = self.storage.store().load(id).await;
        let reconciled = match found {
            _ if id != self.id.get_untracked() => Reconciled::Unchanged,
            Ok(found) => self
                .progress
                .write_value()
                .checkpoint
                .reconcile(&self.game.read_untracked(), found),
            Err(StoreError::Damaged) => Reconciled::Diverged,
            Err(error) => return Err(error),
        };
        match reconciled {
            Reconciled::Unchanged => {}
            Reconciled::Joined(game) => self.follow.run((*game,)),
            Reconciled::Diverged => {
                let id = resume::fresh_id();
                resume::remember_for_reload(id);
                self.id.set(id);
                self.progress.update_value(|progress| {
                    (progress.checkpoint, progress.changed) = (Checkpoint::new(id), true);
                });
                self.notices.warn_anew(DIVERGED);
            }
        }
        Ok(())
    }
}
