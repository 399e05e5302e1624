//! The game on the board, and the two ways in which it changes: a move, or another game.

use leptos::ev;
use leptos::prelude::*;

use super::errors::Errors;
use super::saved_games::SavedGames;
use crate::browser::storage;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Time};
use crate::rules::sudoku::{Grid, Status};
use crate::ui::events::on_window;
use crate::ui::notices::Notices;

#[derive(Clone, Copy)]
pub struct GameState {
    game: RwSignal<Game>,
    /// Apart from the game, so that a tick of the clock wakes nothing else.
    time: RwSignal<Time>,
    opened: Trigger,
    pub board: Memo<Board>,
    pub digits: Memo<Grid>,
    pub givens: Memo<Grid>,
    pub saved: SavedGames,
    errors: Errors,
}

impl GameState {
    pub fn new(errors: Errors, notices: Notices) -> Self {
        let saved = SavedGames::new(notices);
        let resumed = saved.resume().unwrap_or_default();
        let time = RwSignal::new(resumed.time());
        let game = RwSignal::new(resumed);
        let board = Memo::new(move |_| game.read().board().clone());
        let state = Self {
            game,
            time,
            opened: Trigger::new(),
            board,
            digits: Memo::new(move |_| board.read().digits()),
            givens: Memo::new(move |_| board.read().givens()),
            saved,
            errors,
        };
        on_window(ev::storage, move |event| {
            if let Some(moved) = storage::changed_name(&event).and_then(|name| saved.follow(&name))
            {
                state.set(moved);
                notices.toast("Brought up to date with another tab.");
            }
        });
        state
    }

    /// Asks the game something.
    pub fn with<T>(self, question: impl FnOnce(&Game) -> T) -> T {
        self.game.with(question)
    }

    pub fn time(self) -> Time {
        self.time.get()
    }

    pub fn status(self) -> Status {
        self.digits.read().status()
    }

    pub fn has_givens(self) -> bool {
        *self.givens.read() != Grid::BLANK
    }

    pub fn is_locked(self) -> bool {
        self.board.read().is_locked()
    }

    /// Changes the game, and stores it.
    pub fn update<T>(self, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.board.get_untracked();
        let outcome = change(&mut self.game.write());
        self.saved.save(&self.game.read_untracked());
        if *self.board.read_untracked() != before {
            self.errors.clear();
        }
        outcome
    }

    pub fn advance_clock(self, time: Time) {
        self.game.write_untracked().advance_clock(time);
        let time = self.game.read_untracked().time();
        self.time.set(time);
        self.saved.save_time(time);
    }

    /// Puts a new game on the board, and leaves the last among the recent ones.
    pub fn begin(self, game: Game) {
        self.saved.begin();
        self.open(game);
    }

    /// Puts on the board the game that [`SavedGames`] has opened.
    pub fn open(self, game: Game) {
        self.saved.save(&game);
        self.set(game);
        self.opened.notify();
    }

    /// Calls back whenever another game has taken the board.
    pub fn on_open(self, reset: impl Fn() + 'static) {
        Effect::watch(move || self.opened.track(), move |(), _, _| reset(), false);
    }

    fn set(self, game: Game) {
        self.time.set(game.time());
        self.game.set(game);
        self.errors.clear();
    }
}
