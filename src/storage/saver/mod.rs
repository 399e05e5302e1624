//! The one owner of the game on the board: every change goes through it, and it keeps the database
//! up with that game, and that game up with other tabs.
//!
//! A change is made at once and stored later. The saver says [`Event::Due`], and the page calls
//! [`Saver::flush`] when it has painted. This file has what is done at once, `backlog` the storing,
//! and `choosing` the ways to a stored game.

mod backlog;
mod choosing;

use std::cell::{OnceCell, RefCell};

use futures::lock::Mutex;

use self::backlog::Backlog;
use super::checkpoint::Checkpoint;
use super::database::StoreError;
use super::games::StoredGame;
use super::result::GameResult;
use super::store::{GameId, Store};
use super::tab::{Opening, Tab};
use crate::rules::sudoku::game::{Game, Time, Unranked};

/// A clock that merely ticks is stored this often.
const IDLE_SECONDS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// There is work for [`Saver::flush`].
    Due,
    /// The game on the board has changed, or its id has.
    Changed,
    /// Another game has taken the board.
    Opened,
    /// Another tab's moves have come onto the board.
    Followed,
    /// Another tab has contradicted this one, so both versions are kept.
    Diverged,
    /// More than the clock of this game has been stored, which other tabs should hear.
    Stored(GameId),
    /// This game's result has been stored.
    Recorded(GameId, Box<GameResult>),
    /// Any game or result may have changed.
    Rewritten,
    Failed(StoreError),
}

type Listener = Box<dyn Fn(Event)>;

pub struct Saver {
    pub(super) store: Store,
    tab: Box<dyn Tab>,
    game: RefCell<Game>,
    backlog: RefCell<Backlog>,
    /// One task is under way at a time.
    turn: Mutex<()>,
    listener: OnceCell<Listener>,
}

impl Saver {
    pub fn new(store: Store, tab: Box<dyn Tab>, opening: Opening) -> Self {
        tab.set_own_game(opening.checkpoint.id);
        Self {
            store,
            tab,
            backlog: RefCell::new(Backlog::new(
                opening.checkpoint,
                &opening.game,
                opening.trouble,
            )),
            game: RefCell::new(opening.game),
            turn: Mutex::new(()),
            listener: OnceCell::new(),
        }
    }

    /// Calls back with each event, the first of which tell of the opening. The listener may read
    /// the game.
    pub fn listen(&self, listener: impl Fn(Event) + 'static) {
        let _ = self.listener.set(Box::new(listener));
        let trouble = self.backlog.borrow_mut().trouble.take();
        trouble
            .into_iter()
            .for_each(|error| self.emit(Event::Failed(error)));
        self.emit(Event::Due);
    }

    pub(super) fn emit(&self, event: Event) {
        if let Some(listener) = self.listener.get() {
            listener(event);
        }
    }

    /// The id of the game on the board.
    pub fn id(&self) -> GameId {
        self.backlog.borrow().checkpoint.id
    }

    /// Asks the game on the board something.
    pub fn with<T>(&self, question: impl FnOnce(&Game) -> T) -> T {
        question(&self.game.borrow())
    }

    /// Changes the game on the board.
    pub fn update<T>(&self, change: impl FnOnce(&mut Game) -> T) -> T {
        let outcome = change(&mut self.game.borrow_mut());
        self.note_change();
        outcome
    }

    fn note_change(&self) {
        self.backlog.borrow_mut().ask_to_save(self.with(Game::time));
        self.emit(Event::Due);
        self.emit(Event::Changed);
    }

    /// Moves the clock on, and gives the time that it then shows. This is no [`Event::Changed`].
    pub fn tick(&self, time: Time) -> Time {
        self.game.borrow_mut().advance_clock(time);
        let time = self.with(Game::time);
        let last = self.backlog.borrow().clock;
        if time.0.abs_diff(last.0) >= IDLE_SECONDS {
            self.backlog.borrow_mut().ask_to_save_clock(time);
            self.emit(Event::Due);
        }
        time
    }

    /// Puts a new game on the board, and leaves the last among the recent ones. One that comes with
    /// progress, by a link or a file, sets no best time: nobody knows whose time it is.
    pub fn begin(&self, mut game: Game) {
        if game.has_only_inherited_progress() && game.puzzle().is_some() {
            game.disqualify(Unranked::Untimed);
        }
        self.open(game, Checkpoint::new(self.tab.random_id()));
    }

    /// Begins the puzzle again. Picking it then leads to the new game.
    pub fn restart(&self) {
        let again = self.with(Game::restarted);
        self.game.borrow_mut().set_given_up(true);
        self.begin(again);
    }

    fn open(&self, game: Game, checkpoint: Checkpoint) {
        let leaving = self.unsaved_on_board(Checkpoint::holds_exactly);
        self.game.replace(game);
        self.move_to(checkpoint, leaving);
        self.emit(Event::Opened);
    }

    fn move_to(&self, checkpoint: Checkpoint, leaving: Option<StoredGame>) {
        self.tab.set_own_game(checkpoint.id);
        self.backlog.borrow_mut().switch(checkpoint, leaving);
        self.note_change();
    }

    /// Notes that the stored game, or its puzzle's history, may have changed elsewhere.
    pub fn refresh(&self) {
        self.backlog.borrow_mut().ask_to_reconcile();
        self.emit(Event::Due);
    }

    /// The same, where only the history may have.
    pub fn refresh_history(&self) {
        self.backlog.borrow_mut().judged = None;
        self.emit(Event::Due);
    }

    /// For a tab that is being hidden or closed: keeps at once all that the database may lack.
    pub fn rescue(&self) {
        for copy in self.unsaved(Checkpoint::holds_exactly) {
            self.tab.rescue(copy);
        }
    }

    /// Whether the game on the board will outlast the page.
    pub fn is_keeping(&self) -> bool {
        self.tab.lasts() && !self.backlog.borrow().refused
    }

    /// Every game that the database lacks: those that were rescued and have been refused since,
    /// and then this tab's.
    pub(super) async fn unstored(&self) -> Vec<StoredGame> {
        let mut games = Vec::new();
        for slot in self.tab.rescued_ids() {
            let Some(copy) = self.tab.rescued(slot) else {
                continue;
            };
            let stored = self.store.load(copy.label.id).await.ok().flatten();
            // A blank board is not stored.
            let stored = stored.map(|found| found.0).unwrap_or_default();
            if !stored.continues(&copy.game) {
                games.push(copy);
            }
        }
        for own in self.unsaved(Checkpoint::holds) {
            games.retain(|copy| copy.label.id != own.label.id || !own.game.continues(&copy.game));
            games.push(own);
        }
        games
    }

    /// The games of this tab that the database lacks, as `holds` judges the one on the board.
    fn unsaved(&self, holds: fn(&Checkpoint, &Game) -> bool) -> Vec<StoredGame> {
        let mut games = self.backlog.borrow().left.clone();
        games.extend(self.unsaved_on_board(holds));
        games
    }

    fn unsaved_on_board(&self, holds: fn(&Checkpoint, &Game) -> bool) -> Option<StoredGame> {
        let (game, backlog) = (self.game.borrow(), self.backlog.borrow());
        let checkpoint = &backlog.checkpoint;
        // A blank board that was chosen a moment ago must still be the one that a reload opens.
        let is_unnoted = backlog.is_save_due() && checkpoint.is_blank(&game);
        (!self.tab.lasts() || is_unnoted || !holds(checkpoint, &game)).then(|| StoredGame {
            label: self.store.label(checkpoint.id, self.tab.now()),
            game: game.clone(),
        })
    }
}
