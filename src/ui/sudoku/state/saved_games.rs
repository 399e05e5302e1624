//! The page's side of the [`Saver`]: this tab of the browser, and when the saver gets its turn.

use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rand::Rng;

use super::results::ResultsState;
use crate::browser::frame::on_next_frame;
use crate::browser::tabs::OtherTabs;
use crate::browser::{clock, entropy, storage};
use crate::rules::sudoku::board::Board;
use crate::storage::{Event, GameId, Opening, Saver, Store, StoreError, Tab, Version1};
use crate::ui::events::on_window;
use crate::ui::lazy::lazy;
use crate::ui::storage::{Opened, Storage};

/// The name, in the tab's own storage, of its game's id.
const OWN_GAME: &str = "sudoku.current";
/// The prefix of the rescued games in local storage.
const RESCUED: &str = "sudoku.unsaved.";
/// Tells other tabs that a result has changed. Any other message is the id of a changed game.
const NEW_RESULT: &str = "result";
/// Tells them that anything may have.
const ANYTHING: &str = "anything";

struct BrowserTab {
    lasts: bool,
}

impl Tab for BrowserTab {
    fn now(&self) -> u64 {
        clock::now()
    }

    fn random_id(&self) -> GameId {
        entropy::rng().next_u64()
    }

    fn lasts(&self) -> bool {
        self.lasts
    }

    fn own_game(&self) -> Option<GameId> {
        storage::tab::get(OWN_GAME)?.parse().ok()
    }

    fn set_own_game(&self, id: GameId) {
        storage::tab::set(OWN_GAME, &id.to_string());
    }

    fn rescued_ids(&self) -> Vec<GameId> {
        let id = |name: String| name[RESCUED.len()..].parse().ok();
        storage::names(RESCUED).into_iter().filter_map(id).collect()
    }

    fn rescued_text(&self, id: GameId) -> Option<String> {
        storage::get(&format!("{RESCUED}{id}"))
    }

    fn set_rescued_text(&self, id: GameId, text: Option<&str>) {
        let name = format!("{RESCUED}{id}");
        match text {
            Some(text) => _ = storage::set(&name, text),
            None => storage::remove(&name),
        }
    }
}

/// The game that a tab begins with.
pub struct Resumed {
    saver: Saver,
    /// The boards of the games that have just been taken in from version 1.
    pub(super) migrated: Vec<Board>,
    migration: Result<(), StoreError>,
}

impl Resumed {
    pub async fn read(opened: &Opened) -> Self {
        let (store, tab) = (
            opened.store.clone(),
            BrowserTab {
                lasts: opened.lasts(),
            },
        );
        let (migrated, migration) = migrate(store.clone()).await;
        let opening = Opening::first(&store, &tab).await;
        let saver = Saver::new(store, Box::new(tab), opening);
        Self {
            saver,
            migrated,
            migration,
        }
    }
}

type Migration = (Vec<Board>, Result<(), StoreError>);

/// Takes in what version 1 has stored or changed.
async fn migrate(store: Store) -> Migration {
    let mut old = Version1::default();
    for name in storage::names("")
        .into_iter()
        .filter(|name| Version1::includes(name))
    {
        if let Some(text) = storage::get(&name) {
            old.0.insert(name, text);
        }
    }
    if let Some(text) = storage::tab::get(Version1::COLLECTION) {
        old.0.insert(Version1::COLLECTION.to_owned(), text);
    }
    match store.needs_migration(&old).await {
        Ok(true) => {
            let take_in = lazy!(Tools, async |store: Store, old: Version1| -> Migration {
                let mut boards = Vec::new();
                let outcome = store.migrate(&old, &mut boards).await;
                (boards, outcome)
            });
            take_in(store, old).await
        }
        needed => (Vec::new(), needed.map(drop)),
    }
}

#[derive(Clone, Copy)]
pub struct SavedGames {
    saver: StoredValue<Rc<Saver>, LocalStorage>,
    id: RwSignal<GameId>,
    /// A game other than the one on the board may have changed.
    others_changed: Trigger,
    is_flush_planned: StoredValue<bool>,
    tabs: StoredValue<OtherTabs, LocalStorage>,
    results: ResultsState,
    storage: Storage,
}

impl SavedGames {
    pub fn new(resumed: Resumed, results: ResultsState) -> Self {
        let saved = Self {
            id: RwSignal::new(resumed.saver.id()),
            saver: StoredValue::new_local(Rc::new(resumed.saver)),
            others_changed: Trigger::new(),
            is_flush_planned: StoredValue::new(false),
            tabs: StoredValue::new_local(OtherTabs::new("parlour")),
            results,
            storage: expect_context(),
        };
        saved.storage.report(resumed.migration);
        saved
            .tabs
            .read_value()
            .listen(move |message| saved.hear(&message));
        on_window(ev::pagehide, move |_| saved.leave());
        on_window(ev::visibilitychange, move |_| {
            if document().hidden() {
                saved.leave();
            } else {
                saved.saver().refresh();
            }
        });
        on_window(ev::storage, move |event| {
            match storage::changed_name(&event) {
                Some(name) if Version1::includes(&name) => spawn_local(async move {
                    saved.storage.report(migrate(saved.storage.store()).await.1);
                    saved.saver().refresh();
                }),
                _ => {}
            }
        });
        saved
    }

    pub fn saver(self) -> Rc<Saver> {
        self.saver.get_value()
    }

    /// The id of the game on the board.
    pub fn id(self) -> GameId {
        self.id.get()
    }

    /// Has the calling effect run again when a game other than the one on the board has changed.
    pub fn track_others(self) {
        self.others_changed.track();
    }

    /// Waits until the database has every move so far, or has refused.
    pub async fn flush(self) {
        self.saver().flush().await;
        self.storage.report_losses();
    }

    /// Does its part for an event of the saver.
    pub(super) fn follow(self, event: Event) {
        let tell = |message: &str| self.tabs.read_value().tell(message);
        match event {
            Event::Due => self.flush_after_paint(),
            Event::Changed => {
                let id = self.saver().id();
                self.id
                    .maybe_update(|shown| std::mem::replace(shown, id) != id);
            }
            Event::Stored(id) => {
                tell(&id.to_string());
                if id != self.id.get_untracked() {
                    self.others_changed.notify();
                }
            }
            Event::Recorded(id, result) => {
                if result.counts {
                    self.storage.persist();
                }
                self.results.record(id, *result);
                tell(NEW_RESULT);
            }
            Event::Rewritten => {
                self.results.reload();
                self.others_changed.notify();
                tell(ANYTHING);
            }
            Event::Failed(error) => self.storage.complain(error),
            Event::Opened | Event::Followed | Event::Diverged => {}
        }
    }

    fn hear(self, message: &str) {
        let changed = message.parse::<GameId>().ok();
        if changed == Some(self.id.get_untracked()) || message == ANYTHING {
            self.saver().refresh();
        }
        if changed.is_none() {
            self.saver().refresh_history();
            self.results.reload();
        }
        self.others_changed.notify();
    }

    /// Writing a game out takes longer than showing a move, and can wait for that.
    fn flush_after_paint(self) {
        if document().hidden() {
            spawn_local(self.flush());
        } else if !std::mem::replace(&mut *self.is_flush_planned.write_value(), true) {
            on_next_frame(move || {
                spawn_local(async move {
                    TimeoutFuture::new(0).await;
                    // It takes later moves along. A task for each would pile up behind it.
                    self.flush().await;
                    self.is_flush_planned.set_value(false);
                });
            });
        }
    }

    /// The tab is hidden, and may never be back.
    fn leave(self) {
        self.saver().rescue();
        spawn_local(self.flush());
    }
}
